package io.hivefn.functions.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionFileTest {
  private static ConnectionFile read(String text, Charset charset) throws IOException {
    return new ConnectionFile(
        new ByteArrayInputStream(text.getBytes(charset)), "host", "port", "url");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFileAsWindowsSavesIt(Charset charset) throws IOException {
    ConnectionFile file = read("\uFEFFhost = 主机 \r\n\r\n# comment\r\nport: 7000\r\n", charset);
    assertThat(file.required("host")).isEqualTo("主机");
    assertThat(file.number("port", 1, 65_535)).isEqualTo(7000);
  }

  @Test
  void errorsNameTheCauseAndNoContent() {
    assertThatThrownBy(() -> read("host=主机", Charset.forName("GBK")))
        .hasMessageStartingWith("line 1 is neither UTF-8");
    assertThatThrownBy(() -> read("password=\nhunter2", UTF_8))
        .hasMessageContaining("sets none of host, port")
        .hasMessageNotContaining("hunter2");
    assertThatThrownBy(() -> read("port=hunter2", UTF_8).number("port", 1, 9))
        .hasMessage("'port' must be a whole number from 1 to 9");
    assertThatThrownBy(() -> read("host=", UTF_8).required("host"))
        .hasMessage("it does not set 'host'");
  }

  @Test
  void failuresHidePasswords() throws IOException {
    IOException failure =
        read("password=hunter2\nurl=jdbc:x://u:sesame@h", UTF_8)
            .failure(
                "it", new Error("no hunter2", new Error("at jdbc:x://u:sesame@h with PWD=other")));
    assertThat(failure)
        .hasMessage("it failed: no (password): at (url) with PWD=(password)")
        .hasNoCause();
  }
}
