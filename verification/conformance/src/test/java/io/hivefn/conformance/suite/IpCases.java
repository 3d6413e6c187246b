package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.DatabaseFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** ip_region, on databases that list 175.16.0.0/16 or 2001::/16. */
interface IpCases extends OnEngine {

  Map<String, ?> CITY =
      Map.of(
          "country",
          Map.of("names", Map.of("en", "China", "zh-CN", "中国")),
          "subdivisions",
          List.of(Map.of("names", Map.of("en", "Jilin"))));

  private static byte[] v4(int length) {
    return Arrays.copyOf(new byte[] {(byte) 175, 16}, length);
  }

  private static byte[] v6(int length) {
    return Arrays.copyOf(new byte[] {0x20, 0x01}, length);
  }

  private static String region(String country, String province, String city) {
    return "{\"country\":\"%s\",\"province\":\"%s\",\"city\":\"%s\"}"
        .formatted(country, province, city)
        .replace("\"null\"", "null");
  }

  /** The call on a column named ip. */
  private String lookUpIn(byte[] database, String layout) throws IOException {
    return "ip_region(ip, '"
        + Files.write(engine().write("ip/" + Arrays.hashCode(database), ""), database)
        + "', '"
        + layout
        + "')";
  }

  private List<String> find(List<String> addresses, String... calls) {
    return engine()
        .run(
            "SELECT "
                + String.join(", ", calls)
                + " FROM (SELECT explode(array('"
                + String.join("', '", addresses)
                + "')) AS ip) t");
  }

  @Test
  default void findsAnAddressHoweverItIsWritten() throws IOException {
    String[] v4 = {
      lookUpIn(DatabaseFiles.xdb(v4(4), "中国|吉林|0|联通"), ""),
      lookUpIn(DatabaseFiles.mmdb(4, v4(2), CITY), "")
    };
    assertThat(
            find(
                List.of(
                    "175.16.199.1",
                    " 175.16.0.0\\r\\n",
                    "175.16.255.255:8080",
                    "175.016.199.001",
                    "::ffff:175.16.199.1",
                    "[::ffff:175.16.1.1]:80"),
                v4))
        .hasSize(6)
        .containsOnly(region("中国", "吉林", "null") + "\t" + region("中国", "Jilin", "null"));
    assertThat(
            find(
                List.of(
                    "175.17.0.0",
                    "af10::1",
                    "",
                    "175.16.199",
                    "175.16.199.256",
                    "175.16.1.1, 10.0.0.1",
                    "::::",
                    "beef:80"),
                v4))
        .hasSize(8)
        .containsOnly("NULL\tNULL");
    assertThat(
            find(
                List.of("2001:218::1", "[2001:218::1]:443", "2001:DB8:0:0:0:0:0:1%eth0"),
                lookUpIn(DatabaseFiles.xdb(v6(16), "日本|0|0|0"), ""),
                lookUpIn(DatabaseFiles.mmdb(6, v6(2), CITY), "")))
        .hasSize(3)
        .containsOnly(region("日本", "null", "null") + "\t" + region("中国", "Jilin", "null"));
  }

  @Test
  default void readsFlatRecords() throws IOException {
    Map<String, ?> flat = Map.of("country_code", "CN", "state1", "Jilin", "state2", "", "city", "");
    assertThat(find(List.of("175.16.0.1"), lookUpIn(DatabaseFiles.mmdb(4, v4(2), flat), "")))
        .containsExactly(region("CN", "Jilin", "null"));
  }

  @Test
  default void knowsEachLayoutThatIp2regionHasPublished() throws IOException {
    for (String record : List.of("中国|吉林|长春|联通|CN", "中国|吉林|长春|0|CN", "中国|0|吉林|长春|联通")) {
      assertThat(find(List.of("175.16.0.1"), lookUpIn(DatabaseFiles.xdb(v4(4), record), "")))
          .containsExactly(region("中国", "吉林", "长春"));
    }
    assertThat(
            find(
                List.of("2001:218::1"),
                lookUpIn(DatabaseFiles.xdb(v6(16), "Japan|Tokyo|0|NTT|JP"), "")))
        .containsExactly(region("Japan", "Tokyo", "null"));
  }

  @Test
  default void neverResolvesAHostName() throws IOException {
    assertThat(
            find(
                List.of("localhost", "127.0.0.1"),
                lookUpIn(DatabaseFiles.xdb(new byte[] {127, 0, 0, 0}, "a|b|c|d"), "")))
        .containsExactly("NULL", region("a", "b", "c"));
  }

  @Test
  default void refusesToGuessALayoutOrToReadABrokenDatabase() throws IOException {
    byte[] five = DatabaseFiles.xdb(v4(4), "中国|东北|吉林|长春|联通");
    assertThat(find(List.of("175.16.0.1"), lookUpIn(five, "Country | area|province|city|isp")))
        .containsExactly(region("中国", "吉林", "长春"));
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(zipped)) {
      gzip.write(DatabaseFiles.mmdb(4, v4(2), CITY));
    }
    byte[] old =
        ByteBuffer.allocate(9000)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(8300)
            .putInt(8900)
            .putInt(0)
            .putInt(8300)
            .array();
    Map<String, String> errors =
        Map.of(
            lookUpIn(five, ""),
            "have 5 fields. Name each in the third argument",
            lookUpIn(five, "country|provnce"),
            "each one of country, province",
            lookUpIn(zipped.toByteArray(), ""),
            "compressed with gzip",
            lookUpIn(old, ""),
            "old .db format",
            lookUpIn(DatabaseFiles.mmdb(4, v4(2), Map.of("autonomous_system_number", 7)), ""),
            "holds no places",
            lookUpIn(new byte[0], ""),
            "neither an ip2region .xdb nor a MaxMind .mmdb",
            lookUpIn(new byte[600_000], ""),
            "neither an ip2region .xdb nor a MaxMind .mmdb",
            lookUpIn(Arrays.copyOf(five, five.length - 1), ""),
            "cut short");
    errors.forEach(
        (call, error) ->
            assertThat(engine().errorOf(() -> find(List.of("175.16.0.1"), call))).contains(error));
  }
}
