package io.hivefn.functions.ip;

import java.io.IOException;
import java.net.InetAddress;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lionsoul.ip2region.xdb.Header;
import org.lionsoul.ip2region.xdb.InetAddressException;
import org.lionsoul.ip2region.xdb.LongByteArray;
import org.lionsoul.ip2region.xdb.Searcher;
import org.lionsoul.ip2region.xdb.Version;
import org.lionsoul.ip2region.xdb.XdbException;

/** An ip2region {@code .xdb} file, which holds either IPv4 or IPv6 ranges. */
final class XdbDatabase implements RegionDatabase {
  private static final int INDEX_END =
      Searcher.HeaderInfoLength
          + Searcher.VectorIndexRows * Searcher.VectorIndexCols * Searcher.VectorIndexSize;
  private static final String UNKNOWN_FORMAT =
      "it is neither an ip2region .xdb nor a MaxMind .mmdb file";

  private final Searcher searcher;

  XdbDatabase(byte[] content) throws IOException {
    if (content.length < INDEX_END) {
      throw new IOException(UNKNOWN_FORMAT);
    }
    Header header = new Header(Arrays.copyOf(content, Searcher.HeaderInfoLength));
    Version version;
    try {
      Searcher.verify(header, content.length);
      version = Version.fromHeader(header);
    } catch (XdbException e) {
      throw new IOException(UNKNOWN_FORMAT, e);
    }
    if (header.endIndexPtr + version.segmentIndexSize > content.length) {
      throw new IOException("it is cut short; copy it again");
    }
    LongByteArray slices = new LongByteArray(content.length);
    slices.append(content);
    searcher = Searcher.newWithBuffer(version, slices);
  }

  @Override
  public @Nullable Region find(InetAddress address, XdbLayout layout) throws IOException {
    byte[] bytes = address.getAddress();
    if (bytes.length != searcher.getIPVersion().bytes) {
      return null;
    }
    try {
      String record = searcher.search(bytes);
      return record.isEmpty() ? null : layout.read(record);
    } catch (InetAddressException e) {
      throw new IOException("the database refused a valid address", e);
    }
  }
}
