package io.hivefn.functions.ip;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Where an IP address is. */
public final class IpRegions {
  /** The whole database is held in memory. The largest that are published have about 150 MB. */
  private static final int MAX_MEGABYTES = 512;

  private IpRegions() {}

  /**
   * Looks up the country, province and city of an IPv4 or IPv6 address.
   *
   * <p>Names are in Chinese where the database has them, and in English otherwise.
   *
   * @param ip the address, maybe with padding or a port; it is never resolved as a host name
   * @param database an ip2region {@code .xdb} or a MaxMind {@code .mmdb} file
   * @param layout the fields of an xdb file, such as {@code country|area|province|city|isp}; needed
   *     only for a layout that ip2region itself has not published
   * @return NULL for an unlisted address and for text that is no address; an unknown field is NULL
   */
  @HiveFunction
  public static @Nullable Region ipRegion(
      String ip,
      @Prepared(value = "readDatabase", shared = true) RegionDatabase database,
      @Prepared("parseLayout") @Default("") XdbLayout layout)
      throws IOException {
    InetAddress address = Addresses.parse(ip);
    return address == null ? null : database.find(address, layout);
  }

  static RegionDatabase readDatabase(@Nullable InputStream file) throws IOException {
    if (file == null) {
      throw new IOException("name an .xdb or .mmdb file; there is no built-in database");
    }
    InputStream content = new BufferedInputStream(new LimitedStream(file, MAX_MEGABYTES));
    refuseOtherFormats(content);
    return XdbDatabase.recognizes(content)
        ? new XdbDatabase(content)
        : new MaxMindDatabase(content);
  }

  /** Those that people download by mistake. */
  private static void refuseOtherFormats(InputStream content) throws IOException {
    ByteBuffer start = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    content.mark(start.capacity());
    while (start.hasRemaining()) {
      start.put((byte) content.read());
    }
    content.reset();
    boolean isGzip = start.getShort(0) == (short) 0x8B1F;
    if (isGzip || start.getInt(0) == 0x04034B50) {
      throw new IOException(
          "it is compressed with " + (isGzip ? "gzip" : "zip") + "; unpack it first");
    }
    // Such a file starts with where its index begins and ends, and then points there for 0.0.0.0.
    if (start.getInt(0) > 0
        && start.getInt(8) == 0
        && start.getInt(12) == start.getInt(0)
        && start.getInt(4) > start.getInt(0)) {
      throw new IOException("it has ip2region's old .db format; use its .xdb file");
    }
  }

  static XdbLayout parseLayout(String fields) {
    return new XdbLayout(fields);
  }
}
