package io.hivefn.functions.ip;

import com.maxmind.db.CHMCache;
import com.maxmind.db.Reader;
import java.io.IOException;
import java.io.InputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An {@code .mmdb} file of places: with nested records as MaxMind's, or with flat ones. */
final class MaxMindDatabase implements RegionDatabase {
  private static final String NO_PLACES =
      "the database holds no places; it may be one of ASNs. Use a City or Country one";

  /** A record of a network whose place is unknown still has one of these. */
  private static final List<String> PLACE_FIELDS =
      Arrays.asList(
          "country",
          "country_code",
          "country_name",
          "city",
          "continent",
          "registered_country",
          "location",
          "traits");

  private final Reader reader;

  MaxMindDatabase(InputStream content) throws IOException {
    try {
      reader = new Reader(content, new CHMCache());
    } catch (com.maxmind.db.InvalidDatabaseException e) {
      throw new IOException(UNKNOWN_FORMAT, e);
    }
    if (reader
        .getMetadata()
        .getDatabaseType()
        .matches("(?i)(?!.*(city|country|location)).*\\basn\\b.*")) {
      throw new IOException(NO_PLACES);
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
    if (!record.isEmpty() && PLACE_FIELDS.stream().noneMatch(record::containsKey)) {
      throw new IOException(NO_PLACES);
    }
    return new Region(
        nameIn(record, "country_name", "country", "country_code"),
        nameIn(record, "subdivisions", "state1", "state", "province", "region_name", "region"),
        nameIn(record, "city", "city_name"));
  }

  /** The name in the first of these fields that has one. */
  private static @Nullable String nameIn(Map<?, ?> record, String... fields) {
    for (String field : fields) {
      String name = nameOf(record.get(field));
      if (name != null) {
        return name;
      }
    }
    return null;
  }

  private static @Nullable String nameOf(@Nullable Object place) {
    if (place instanceof List) {
      return ((List<?>) place).isEmpty() ? null : nameOf(((List<?>) place).get(0));
    }
    if (place instanceof Map) {
      return nameIn((Map<?, ?>) place, "names", "zh-CN", "en", "name", "iso_code");
    }
    return place instanceof String && !((String) place).isEmpty() ? (String) place : null;
  }
}
