package io.hivefn.functions.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonPathTest {
  private static final String DOCUMENT =
      """
      {"sku":"A1","sku名称":"茶","用户":[{"名":1},{"名":2}],"a":{"b":3},"a.b":4,"$os":5,"a/b":6,"*":7,"":8,"a\\\\b":9}""";

  private static String get(String json, String path) throws IOException {
    return Json.jsonGet(new Text(json), new JsonPath(path), new Documents());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      $.sku名称          | 茶
      $.sku?            |
      $.用户[1].名        | 2
      $['用户'][*]["名"]  | [1,2]
      $['a']['b']       | 3
      $['a.b']          | 4
      $.$os             | 5
      $.a/b             | 6
      $['*']            | 7
      $['']             | 8
      $['a\\b']         | 9
      """)
  void readsTheWholeKey(String path, String value) throws IOException {
    assertThat(get(DOCUMENT, path)).isEqualTo(value);
  }

  @Property(tries = 300, seed = "1")
  void anyKeyCanBeQuoted(
      @ForAll
          @Chars({'a', '名', '.', '[', ']', '\'', '"', '\\', '*', '$', '\n'})
          @StringLength(max = 6)
          String key)
      throws IOException {
    String json = Json.toJsonString(Map.of(key, "found", key + "a", "other"), new Documents());
    for (String quote : new String[] {"'", "\""}) {
      String escaped = key.replace("\\", "\\\\").replace(quote, "\\" + quote);
      assertThat(get(json, "$[" + quote + escaped + quote + "]")).isEqualTo("found");
    }
  }

  @Test
  void aLongKeyNeedsNoDeepStack() throws IOException {
    String key = "k".repeat(100_000);
    assertThat(get("{\"" + key + "\":1}", "$['" + key + "']")).isEqualTo("1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "a",
        ".a",
        " $.a",
        "$a",
        "$.",
        "$[",
        "$.a.",
        "$..a",
        "$.*",
        "$.a[-1]",
        "$.a[]",
        "$.a[0",
        "$.a]",
        "$.a[0]b",
        "$.a.[0]",
        "$.a[0:2]",
        "$.a[0,1]",
        "$.a[b]",
        "$['a]",
        "$['a\"]",
        "$['a','b']",
        "$.a[?(@.b)]"
      })
  void aMalformedPathIsAnError(String path) {
    assertThatThrownBy(() -> get(DOCUMENT, path))
        .hasMessageStartingWith("the path '" + path + "' is not valid: at character ");
  }
}
