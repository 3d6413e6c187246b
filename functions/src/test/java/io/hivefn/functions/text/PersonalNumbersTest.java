package io.hivefn.functions.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonalNumbersTest {
  /** By the standard's table of weights. */
  @Test
  void exactlyTheRightCheckDigitPasses() {
    int[] weights = {7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2};
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      LocalDate birthday = LocalDate.ofEpochDay(random.nextInt(40_000) - 20_000);
      int serial = random.nextInt(100, 1000);
      String start = "440106" + birthday.toString().replace("-", "") + serial;
      int sum = IntStream.range(0, 17).map(at -> weights[at] * (start.charAt(at) - '0')).sum();
      for (char check : "0123456789x".toCharArray()) {
        IdCards.Holder holder = IdCards.idCardInfo(start + check);
        assertThat(holder == null ? null : holder.birthday + holder.sex + holder.province)
            .isEqualTo(
                check == "10x98765432".charAt(sum % 11)
                    ? birthday + (serial % 2 == 1 ? "男" : "女") + "广东"
                    : null);
      }
    }
  }

  @Test
  void anOldNumberIsOfTheLastCentury() {
    assertThat(IdCards.idCardInfo(" 150102800229121\u3000").birthday).isEqualTo("1980-02-29");
    assertThat(Stream.of("150102810229121", "150102801329121", "15010280022912X", ""))
        .allMatch(number -> IdCards.idCardInfo(number) == null);
  }

  @ParameterizedTest
  @CsvSource({
    "' 110105194912310021', ' 110105********0021'",
    "150102800229121, 150102******121",
    "11010519491231002Ｘ, 110105********002Ｘ",
    "1101051949123100, 1101051949123100"
  })
  void masksAnIdCard(String number, String masked) {
    assertThat(IdCards.maskIdCard(number)).isEqualTo(masked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          13812345678 13912345678          | 138****5678 139****5678
          打+86 138-1234-5678或8613812345678 | 打+86 138-****-5678或86138****5678
          tel:008613812345678.             | tel:0086138****5678.
          手机１３８１２３４５６７８。          | 手机１３８****５６７８。
          1381 2345 678                    | 138* ***5 678
          证110105 19491231 002x号          | 证110105 ******** 002x号
          旧证150102800229121              | 旧证150102******121
          138123456789 12812345678         | 138123456789 12812345678
          订单202401019999999999           | 订单202401019999999999
          """)
  void masksTheNumbersInASentence(String text, String masked) {
    assertThat(Sentences.maskText(text)).isEqualTo(masked);
  }
}
