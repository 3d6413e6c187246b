package io.hivefn.functions.ip;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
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
   *     unless it has the four fields {@code country|province|city|isp}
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
    return XdbDatabase.recognizes(content)
        ? new XdbDatabase(content)
        : new MaxMindDatabase(content);
  }

  static XdbLayout parseLayout(String fields) {
    return new XdbLayout(fields);
  }
}
