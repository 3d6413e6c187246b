package io.hivefn.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhonesTest {
  @ParameterizedTest
  @CsvSource({
    "13812345678, 138****5678",
    "' 19912345678  ', ' 199****5678  '",
    "+8613812345678, +86138****5678",
    "8613812345678, 86138****5678",
    "86-138 1234 5678, 86-138 **** 5678",
    "1381-234-5678, 138*-***-5678",
    "'\u3000138 - 1234 - 5678', '\u3000138 - **** - 5678'"
  })
  void masksFourDigits(String phone, String masked) {
    assertThat(Phones.maskPhone(new Text(phone))).hasToString(masked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "86",
        "+",
        "12812345678",
        "1381234567",
        "138123456789",
        "+13812345678",
        "-13812345678",
        "13812345678-",
        "电话13812345678",
        "13812345678。",
        "138.1234.5678",
        "868613812345678",
        "１３８１２３４５６７８"
      })
  void leavesAllElse(String other) {
    assertThat(Phones.maskPhone(new Text(other))).hasToString(other);
  }

  @Test
  void looksOnlyAtTheValueInAReusedBuffer() {
    Text reused = new Text("13812345678");
    reused.set("1381234567".getBytes(UTF_8));
    assertThat(Phones.maskPhone(reused)).hasToString("1381234567");
  }
}
