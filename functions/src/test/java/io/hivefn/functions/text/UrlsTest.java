package io.hivefn.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlsTest {
  /** The escapes are those of Python's quote_plus, which leaves a letter as it is. */
  @ParameterizedTest
  @CsvSource({
    "%E5X+%B6%E0%2B, gbk, 錢 多+",
    "%A4%E2%BE%F7%A5i, Big5, 手機可",
    "%949%FC6, GB18030, 😀",
    "新%CA%D6😀%BB%FA款, GBK, 新手😀机款"
  })
  void decodesInTheCharset(String escaped, String charset, String text) {
    assertThat(Urls.urlDecode(escaped, Urls.replacingDecoderOf(charset))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "%CA%D6%BB, GBK",
    "%CA新, GBK",
    "%81%7F, GBK",
    "%CA%D6, UTF-8",
    "%+1, GBK",
    "%１１, GBK",
    "5%, GBK"
  })
  void aBrokenEscapeOrAByteOutsideTheCharsetGivesNull(String escaped, String charset) {
    assertThat(Urls.tryUrlDecode(escaped, Urls.decoderOf(charset))).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /s?a=1&b&&c=&a=2&=x          | {a=1, b=, c=, =x}
          /s?a+b=1+2%2B&a%20b=3        | {a b=1 2+}
          ?next=/t?x=1#top&y=2         | {next=/t?x=1}
          /s#/page?a=1                 | {}
          a=1&b=2                      | {}
          /s?a=9%+off&b=%CA%D6&c%=%41  | {a=9%+off, b=%CA%D6, c%=A}
          /s?q=北%E4%BA%AC😀&r=%-0      | {q=北京😀, r=%-0}
          """)
  void readsTheParametersOfAQuery(String url, String parameters) {
    assertThat(Urls.urlParams(url, Urls.newDecoder())).hasToString(parameters);
  }

  @Test
  void parametersThatTheJdkEncodedComeBack() {
    Random random = new Random(1);
    List<String> pieces = List.of("a", " ", "+", "&", "=", "%", "#", "?", "北", "😀", "\n");
    Supplier<String> text =
        () ->
            random
                .ints(random.nextInt(5), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(joining());
    for (int i = 0; i < 500; i++) {
      Map<String, String> expected = new HashMap<>();
      StringJoiner url = new StringJoiner("&", "https://example.com/a&b?", "#c&d=e");
      for (int count = random.nextInt(6); count > 0; count--) {
        String name = text.get();
        String value = text.get();
        expected.putIfAbsent(name, value);
        url.add(URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8));
      }
      assertThat(Urls.urlParams(url.toString(), Urls.newDecoder())).isEqualTo(expected);
    }
  }

  @Test
  void whatCannotBeRightIsAnError() {
    assertThatThrownBy(() -> Urls.urlEncode("😀", Urls.charsetOf("GBK")))
        .hasMessage("text has a character that GBK lacks");
    assertThatThrownBy(() -> Urls.urlDecode("%CA%D", Urls.replacingDecoderOf("GBK")))
        .hasMessageContaining("two hexadecimal digits");
    assertThatThrownBy(() -> Urls.charsetOf("国标")).hasMessageContaining("'国标' is not a charset");
    assertThatThrownBy(() -> Urls.charsetOf("UTF-16"))
        .hasMessageContaining("does not extend ASCII");
  }
}
