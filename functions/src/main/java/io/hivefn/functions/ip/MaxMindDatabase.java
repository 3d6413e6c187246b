package io.hivefn.functions.ip;

import static java.util.Objects.requireNonNull;

import com.maxmind.db.CHMCache;
import com.maxmind.db.Reader;
import java.io.IOException;
import java.io.InputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A MaxMind {@code .mmdb} file with the records of the City or Country databases. */
final class MaxMindDatabase implements RegionDatabase {
  private final Reader reader;

  MaxMindDatabase(InputStream content) throws IOException {
    try {
      reader = new Reader(content, new CHMCache());
    } catch (com.maxmind.db.InvalidDatabaseException e) {
      throw new IOException(UNKNOWN_FORMAT, e);
    }
  }

  @Override
  public @Nullable Region find(InetAddress address, XdbLayout layout) throws IOException {
    // The reader would walk an IPv4 tree with the first bits of an IPv6 address.
    if (address instanceof Inet6Address && reader.getMetadata().getIpVersion() == 4) {
      return null;
    }
    Map<?, ?> record = reader.get(address, Map.class);
    if (record == null) {
      return null;
    }
    Object subdivisions = record.get("subdivisions");
    boolean hasProvince = subdivisions instanceof List && !((List<?>) subdivisions).isEmpty();
    return new Region(
        nameOf(record.get("country")),
        nameOf(hasProvince ? ((List<?>) requireNonNull(subdivisions)).get(0) : null),
        nameOf(record.get("city")));
  }

  private static @Nullable String nameOf(@Nullable Object place) {
    Object names = place instanceof Map ? ((Map<?, ?>) place).get("names") : null;
    if (!(names instanceof Map)) {
      return null;
    }
    Object chinese = ((Map<?, ?>) names).get("zh-CN");
    return (String) (chinese == null ? ((Map<?, ?>) names).get("en") : chinese);
  }
}
