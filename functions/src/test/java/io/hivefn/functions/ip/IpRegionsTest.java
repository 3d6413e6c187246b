package io.hivefn.functions.ip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IpRegionsTest {
  private static final byte[] V4 = {(byte) 175, 16, 0, 0};
  private static final byte[] V6 = Arrays.copyOf(new byte[] {0x20, 0x01}, 16);
  private static final byte[] XDB = DatabaseFiles.xdb(V4, "中国|吉林|0|联通");
  private static final Map<String, ?> CITY =
      Map.of(
          "country", Map.of("names", Map.of("en", "China", "zh-CN", "中国")),
          "subdivisions", List.of(Map.of("names", Map.of("en", "Jilin"))));

  private static String find(String ip, byte[] database, String layout) throws IOException {
    Region region =
        IpRegions.ipRegion(
            ip,
            IpRegions.readDatabase(new ByteArrayInputStream(database)),
            IpRegions.parseLayout(layout));
    return region == null ? "NULL" : region.country + " " + region.province + " " + region.city;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "175.16.199.1",
        " 175.16.0.0\r\n",
        "175.16.255.255:8080",
        "175.016.199.001",
        "::ffff:175.16.199.1",
        "[::ffff:175.16.1.1]:80"
      })
  void findsAnAddressHoweverItIsWritten(String ip) throws IOException {
    assertThat(find(ip, XDB, "")).isEqualTo("中国 吉林 null");
    assertThat(find(ip, DatabaseFiles.mmdb(4, Arrays.copyOf(V4, 2), CITY), ""))
        .isEqualTo("中国 Jilin null");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "175.17.0.0",
        "af10::1",
        "2001::1",
        "",
        "unknown",
        "175.16.199",
        "175.16.199.256",
        "175.16.1.1, 10.0.0.1",
        "::::",
        "beef:80"
      })
  void givesNullForTheUnlistedAndForNoAddress(String ip) throws IOException {
    assertThat(find(ip, XDB, "")).isEqualTo("NULL");
    assertThat(find(ip, DatabaseFiles.mmdb(4, Arrays.copyOf(V4, 2), CITY), "")).isEqualTo("NULL");
  }

  @Test
  void neverResolvesAName() throws IOException {
    assertThat(find("localhost", DatabaseFiles.xdb(new byte[] {127, 0, 0, 0}, "a|b|c|d"), ""))
        .isEqualTo("NULL");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2001:218::1", "[2001:218::1]:443", "2001:DB8:0:0:0:0:0:1%eth0"})
  void findsIpv6(String ip) throws IOException {
    assertThat(find(ip, DatabaseFiles.xdb(V6, "日本|0|0|0"), "")).isEqualTo("日本 null null");
    assertThat(find(ip, DatabaseFiles.mmdb(6, Arrays.copyOf(V6, 2), CITY), ""))
        .isEqualTo("中国 Jilin null");
  }

  @Test
  void fiveFieldsNeedALayout() throws IOException {
    byte[] five = DatabaseFiles.xdb(V4, "中国|东北|吉林|长春|联通");
    assertThatThrownBy(() -> find("175.16.0.1", five, ""))
        .hasMessageContaining("have 5 fields. Name each in the third argument");
    assertThat(find("175.16.0.1", five, "Country | area|province|city|isp")).isEqualTo("中国 吉林 长春");
    assertThatThrownBy(() -> find("175.16.0.1", five, "country|provnce"))
        .hasMessageContaining("each one of country, province");
  }

  @Test
  void refusesOtherAndBrokenFiles() {
    assertThatThrownBy(() -> find("1.1.1.1", new byte[600_000], ""))
        .hasMessageContaining("neither an ip2region .xdb nor a MaxMind .mmdb");
    assertThatThrownBy(() -> find("1.1.1.1", new byte[0], "")).hasMessageContaining("neither");
    assertThatThrownBy(() -> find("1.1.1.1", Arrays.copyOf(XDB, XDB.length - 1), ""))
        .hasMessageContaining("cut short");
  }
}
