package io.hivefn.functions.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankCardsAndEmailsTest {
  /** By the table of doubled digits. */
  private static int checkDigitOf(String start) {
    int sum = 0;
    for (int at = start.length() - 1, place = 0; at >= 0; at--, place++) {
      int digit = start.charAt(at) - '0';
      sum += place % 2 == 0 ? "0246813579".charAt(digit) - '0' : digit;
    }
    return (10 - sum % 10) % 10;
  }

  @Test
  void inASentenceACardIsKnownByItsCheckDigitAndInItsColumnByItsLength() {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      // With a month of 99, so that none is an identity card.
      String start = "6222029999" + random.nextLong(10_000_000, 100_000_000);
      start = start.substring(0, 14 + random.nextInt(5));
      String gap = List.of("", " ", "-", "\u3000", "\u00A0", "  ").get(random.nextInt(6));
      for (int check = 0; check < 10; check++) {
        String digits = start + check;
        String starred =
            "622202" + "*".repeat(digits.length() - 10) + digits.substring(digits.length() - 4);
        String card = digits.replaceAll("(.{4})(?=.)", "$1" + gap);
        String masked = starred.replaceAll("(.{4})(?=.)", "$1" + gap);
        assertThat(BankCards.maskBankCard(card)).isEqualTo(masked);
        if (check == checkDigitOf(start)) {
          assertThat(Sentences.maskText("卡号" + card + "，谢谢"))
              .matches("卡号6222\\D*02\\D+[\\d\\W]{4,6}，谢谢");
        } else if (gap.isEmpty()) {
          assertThat(Sentences.maskText("单号" + card)).isEqualTo("单号" + card);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "工行 6222 0212 3456 7890 128, 工行 6222 02** **** ***0 128",
    "４１１１１１１１１１１１１１１１, ４１１１１１******１１１１",
    "4222222222222, 422222***2222",
    "8613812345678, *************",
    "4111111111111111 或 62220212345678, 411111******1111 或 **************",
    "41111111111111114111111111111111, ********************************",
    "4111x1111x1111x1111, ****x****x****x****",
    "411111******1111, 411111******1111",
    "尾号1111, 尾号1111"
  })
  void aColumnOfCardsFailsClosed(String number, String masked) {
    assertThat(BankCards.maskBankCard(number)).isEqualTo(masked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a@example.com                       | *@example.com
          ｌｉｓｉ＠ｑｑ．ｃｏｍ                   | ｌ***＠ｑｑ．ｃｏｍ
          张三丰@例子.中国                       | 张**@例子.中国
          13812345678@163.com                 | 1**********@163.com
          o'neil+news@mail.example.co.uk      | o**********@mail.example.co.uk
          李四 <lisi@qq.com>; wang_wu@qq.com   | ** <l***@qq.com>; w******@qq.com
          lisi@localhost                      | ****@*********
          lisi at qq.com                      | **** ** **.***
          "li si"@qq.com                      | "** **"@**.***
          li@si@qq.com                        | **@s*@qq.com
          l***@qq.com                         | l***@qq.com
          """)
  void aColumnOfAddressesFailsClosed(String address, String masked) {
    assertThat(Emails.maskEmail(new Text(address))).hasToString(masked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          请发到li.si@qq.com。谢谢                  | 请发到l****@qq.com。谢谢
          email='lisi@qq。com'&to=a1 @ b.cn        | email='l***@qq。com'&to=a* @ b.cn
          回复@小王。ok thanks @li.si 3@1.5元         | 回复@小王。ok thanks @li.si 3@1.5元
          转到4111-1111-1111-1111 500元             | 转到4111-11**-****-1111 500元
          2024 3782 822463 10005                  | 2024 3782 82**** *0005
          卡6 2 22 021 234 567 890 128             | 卡6 2 22 02* *** *** **0 128
          150.0000 4111 1111 1111 1111            | 150.**** 4111 11** **** 1111
          13812345678 4111111111111111            | 138****5678 411111******1111
          时间1700000000004 20240101120000         | 时间1700000000004 20240101120000
          41111111.11111111 4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 | 41111111.11111111 4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
          41111111111111110000                    | 41111111111111110000
          """)
  void masksCardsAndAddressesInASentence(String text, String masked) {
    assertThat(Sentences.maskText(text)).isEqualTo(masked);
  }

  @Test
  void anyTextKeepsItsLengthAndOnlyGainsStars() {
    Random random = new Random(2);
    List<String> pieces = List.of("4111", "1", " ", "@", ".", "qq", "𠮷", "𝟏", "\u200B", "＠", "中");
    for (int i = 0; i < 3000; i++) {
      String text = random.ints(20, 0, 2 + i % 10).mapToObj(pieces::get).collect(joining());
      for (String masked :
          List.of(Sentences.maskText(text), BankCards.maskBankCard(text), Emails.masked(text))) {
        assertThat(text).matches(masked.replace(".", "\\.").replace('*', '.'));
      }
    }
  }

  @Test
  void theQuickWayForPlainAddressesAgreesWithTheOther() {
    Random random = new Random(3);
    List<String> pieces = List.of("a", "qq", "1", ".", "@", ".cn", "@a.com", "_");
    for (int i = 0; i < 20_000; i++) {
      String text =
          random.ints(1 + i % 6, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      assertThat(Emails.maskEmail(new Text(text))).as(text).hasToString(Emails.masked(text));
    }
  }

  @Test
  void halfWidthIsUnicodesFormOfEachWideSignOfAscii() {
    for (char c = 0; c < Character.MAX_VALUE; c++) {
      String one = String.valueOf(c);
      String name = String.valueOf(Character.getName(c));
      String usual = Normalizer.normalize(one, Normalizer.Form.NFKC);
      boolean isWide = name.startsWith("FULLWIDTH") || name.equals("IDEOGRAPHIC SPACE");
      assertThat(Widths.toHalfWidth(one))
          .isEqualTo(isWide && usual.matches("\\p{ASCII}") ? usual : one);
    }
  }
}
