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
  void aForeignResidentsCardHasItsProvinceAfterTheNine() {
    IdCards.Holder holder = IdCards.idCardInfo("932156198803050014");
    assertThat(holder.birthday + holder.sex + holder.province).isEqualTo("1988-03-05男江苏");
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
    "110105194913320021, 110105********0021",
    "1101 0519 4912 3100 2X, 1101 05** **** **00 2X",
    "\u202D11010519491231002X\u202C, \u202D110105********002X\u202C",
    "身份证:11010519491231002X, 身份证:110105********002X",
    "USA310080010103, USA3100******03",
    "110105********002X, 110105********002X",
    "1101051949123100, ****************"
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
          证110105-1949.12.31-002X         | 证110105-****.**.**-002X
          永居证932156198803050014         | 永居证932156********0014
          永居证CAN110080010103            | 永居证CAN1100******03
          单号ORD110080010103              | 单号ORD110080010103
          加1 3 8 1 2 3 4 5 6 7 8          | 加1 3 8 * * * * 5 6 7 8
          138.12.34.56.78                  | 138.**.**.56.78
          1.13812345678 2.139.12345678     | 1.138****5678 2.139.****5678
          2024-01-15 138-1234-5678         | 2024-01-15 138-****-5678
          192.168.100.10 10.192.168.1 8080 | 192.168.100.10 10.192.168.1 8080
          1995-03-15 123                   | 1995-03-15 123
          付135000000.00元,13.123456789度  | 付135000000.00元,13.123456789度
          138123456789 12812345678         | 138123456789 12812345678
          订单202401019999999999           | 订单202401019999999999
          """)
  void masksTheNumbersInASentence(String text, String masked) {
    assertThat(Sentences.maskText(text)).isEqualTo(masked);
  }
}
