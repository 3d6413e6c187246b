package io.hivefn.functions.ip;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lionsoul.ip2region.xdb.Header;
import org.lionsoul.ip2region.xdb.InetAddressException;
import org.lionsoul.ip2region.xdb.LongByteArray;
import org.lionsoul.ip2region.xdb.Searcher;
import org.lionsoul.ip2region.xdb.Version;
import org.lionsoul.ip2region.xdb.XdbException;

/** An ip2region {@code .xdb} file, which holds either IPv4 or IPv6 ranges. */
final class XdbDatabase implements RegionDatabase {
  private static final int SLICE_BYTES = 1 << 18;
  private static final int SAMPLED_RANGES = 1000;
  private static final int INDEX_END =
      Searcher.HeaderInfoLength
          + Searcher.VectorIndexRows * Searcher.VectorIndexCols * Searcher.VectorIndexSize;

  private final Searcher searcher;
  private final XdbLayout recognized;

  XdbDatabase(InputStream file) throws IOException {
    LongByteArray content = Searcher.loadContentFromInputStream(file, SLICE_BYTES);
    if (content.length() < INDEX_END) {
      throw new IOException(UNKNOWN_FORMAT);
    }
    Header header = Searcher.loadHeaderFromBuffer(content);
    Version version;
    try {
      Searcher.verify(header, content.length());
      version = Version.fromHeader(header);
    } catch (XdbException e) {
      throw new IOException(UNKNOWN_FORMAT, e);
    }
    if (header.endIndexPtr + version.segmentIndexSize > content.length()) {
      throw new IOException(UNKNOWN_FORMAT);
    }
    searcher = Searcher.newWithBuffer(version, content);
    recognized = XdbLayout.recognize(sampleOf(content, header, version));
  }

  /** The records of ranges from all over the file. */
  private static List<String> sampleOf(LongByteArray content, Header header, Version version)
      throws IOException {
    long ranges = (header.endIndexPtr - header.startIndexPtr) / version.segmentIndexSize + 1;
    List<String> records = new ArrayList<>();
    for (long range = 0; range < ranges; range += ranges / SAMPLED_RANGES + 1) {
      // A range has its two addresses, and then its record's length and place.
      long at = header.startIndexPtr + range * version.segmentIndexSize + 2L * version.bytes;
      int length = content.getInt2(at);
      long start = content.getUint32(at + Short.BYTES);
      if (start + length > content.length()) {
        throw new IOException(UNKNOWN_FORMAT);
      }
      if (length > 0) {
        records.add(new String(content.slice(start, length), UTF_8));
      }
    }
    return records;
  }

  /** By its first four bytes: format 2 or 3 and index policy 1 or 2, as little-endian shorts. */
  static boolean recognizes(InputStream file) throws IOException {
    file.mark(4);
    int[] start = {file.read(), file.read(), file.read(), file.read()};
    file.reset();
    return (start[0] == 2 || start[0] == 3)
        && start[1] == 0
        && (start[2] == 1 || start[2] == 2)
        && start[3] == 0;
  }

  @Override
  public @Nullable Region find(InetAddress address, XdbLayout layout) throws IOException {
    byte[] bytes = address.getAddress();
    if (bytes.length != searcher.getIPVersion().bytes) {
      return null;
    }
    try {
      String record = searcher.search(bytes);
      return record.isEmpty() ? null : layout.orElse(recognized).read(record);
    } catch (InetAddressException e) {
      throw new IOException("the database refused a valid address", e);
    }
  }
}
