package io.hivefn.functions.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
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
  void decodesInTheCharset(String escaped, String charset, String text) throws IOException {
    assertThat(Urls.urlDecode(escaped, Urls.charsetOf(charset))).isEqualTo(text);
  }

  @Test
  void whatCannotBeRightIsAnError() {
    assertThatThrownBy(() -> Urls.urlEncode("😀", Urls.charsetOf("GBK")))
        .hasMessage("text has a character that GBK lacks");
    assertThatThrownBy(() -> Urls.urlDecode("%CA%D", Urls.charsetOf("GBK")))
        .hasMessageContaining("two hexadecimal digits");
    assertThatThrownBy(() -> Urls.charsetOf("国标")).hasMessageContaining("'国标' is not a charset");
    assertThatThrownBy(() -> Urls.charsetOf("UTF-16"))
        .hasMessageContaining("does not extend ASCII");
  }
}
