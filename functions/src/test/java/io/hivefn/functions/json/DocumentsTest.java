package io.hivefn.functions.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
  private static String get(String json) throws IOException {
    return Json.jsonGet(new Text(json), new JsonPath("$"), new Documents());
  }

  @Test
  void depth() throws IOException {
    String deepest = "[".repeat(1000) + "]".repeat(1000);
    assertThat(get(deepest)).isEqualTo(deepest);
    assertThatThrownBy(() -> get("[" + deepest + "]"))
        .hasMessage("json is nested more than 1000 deep");
  }

  @Test
  void size() throws IOException {
    assertThat(
            Json.jsonKeys(new Text("{\"a\":\"" + "x".repeat(63_999_992) + "\"}"), new Documents()))
        .containsExactly("a");
    assertThatThrownBy(() -> get(" ".repeat(64_000_001)))
        .hasMessage("json has 64000001 bytes, and the limit is 64000000");
  }

  @Test
  void digits() throws IOException {
    assertThat(get("[" + "9".repeat(1000) + "]")).hasSize(1002);
    assertThatThrownBy(() -> get("[" + "9".repeat(1001) + "]"))
        .hasMessage("json has a number of more than 1000 digits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[1,", "[{\"a\":1]", "[1][2]", "{\"a\":1} x", "{\"a\"", "null", "7"})
  void aBrokenDocumentGivesNothing(String json) throws IOException {
    assertThat(Json.jsonArrayExplode(new Text(json), new Documents())).isEmpty();
    assertThat(Json.jsonKeys(new Text(json), new Documents())).isNull();
  }

  @Test
  void textInAnotherEncodingLosesOnlyItself() throws IOException {
    Text json = new Text("{\"a\":\"北京\",\"b\":7}".getBytes("GBK"));
    assertThat(Json.jsonGet(json, new JsonPath("$.b"), new Documents())).isEqualTo("7");
  }
}
