package io.hivefn.functions.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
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
    "'\u3000138 - 1234 - 5678', '\u3000138 - **** - 5678'",
    "0086-15900002222, 0086-159****2222",
    "(+86)15900002222, (+86)159****2222",
    "+86 (0) 159.0000.2222, +86 (0) 159.****.2222",
    "015900002222, 0159****2222",
    "（１５９）００００－２２２２, （１５９）****－２２２２",
    "\u202D159\u00A00000\u00A02222\u202C, \u202D159\u00A0****\u00A02222\u202C",
    "𝟏𝟓𝟗𝟎𝟎𝟎𝟎𝟐𝟐𝟐𝟐, 𝟏𝟓𝟗****𝟐𝟐𝟐𝟐",
    "15900002222.0, 159****2222.0",
    "电话15900002222转801, 电话159****2222转801",
    "15900002222/+86 13812345678, 159****2222/+86 138****5678"
  })
  void masksFourDigits(String phone, String masked) {
    assertThat(Phones.maskPhone(new Text(phone))).hasToString(masked);
    assertThat(Sentences.maskText(phone)).isEqualTo(masked);
  }

  @Test
  void noWayOfWritingANumberKeepsItsMiddleReadable() {
    Random random = new Random(1);
    List<String> prefixes =
        List.of("", "86", "+86 ", "0086", "(+86)", "（＋８６）", "086-", "0", "tel:");
    String gaps = " \t\u00A0\u2009\u202F\u3000\u200B\u200E\u2066\u00AD-‐–—−－.．·_/()[]（）【】";
    for (int i = 0; i < 5000; i++) {
      String digits = String.valueOf(random.nextLong(13_000_000_000L, 20_000_000_000L));
      String prefix = prefixes.get(random.nextInt(prefixes.size()));
      StringBuilder phone = new StringBuilder(prefix);
      StringBuilder masked = new StringBuilder(prefix);
      char zero = "00０٠".charAt(random.nextInt(4));
      for (int at = 0; at < digits.length(); at++) {
        for (int count = at == 3 || at == 7 ? random.nextInt(3) : 0; count > 0; count--) {
          char gap = gaps.charAt(random.nextInt(gaps.length()));
          phone.append(gap);
          masked.append(gap);
        }
        char digit = (char) (zero + digits.charAt(at) - '0');
        phone.append(digit);
        masked.append(at >= 3 && at < 7 ? '*' : digit);
      }
      assertThat(Phones.maskPhone(new Text(phone.toString()))).hasToString(masked.toString());
      assertThat(Sentences.maskText("请打" + phone + "。")).isEqualTo("请打" + masked + "。");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "12812345678, ***********",
    "1381234567, **********",
    "138123456789, ************",
    "138*1234*5678, *************",
    "010-62345678, ***-********",
    "+44 20 7946 0958, +** ** **** ****",
    "1.3812345678E10, *.**********E**",
    "'13,812,345,678', '**,***,***,***'",
    "13812345678或62345678, 138****5678或********"
  })
  void anyOtherLongNumberIsHiddenWhole(String phone, String masked) {
    assertThat(Phones.maskPhone(new Text(phone))).hasToString(masked);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "+", "N/A", "10086", "138****5678"})
  void leavesWhatIsTooShortForAPersonsNumber(String other) {
    assertThat(Phones.maskPhone(new Text(other))).hasToString(other);
  }

  @Test
  void looksOnlyAtTheValueInAReusedBuffer() {
    Text reused = new Text("13812345678");
    reused.set("1381234567".getBytes(UTF_8));
    assertThat(Phones.maskPhone(reused)).hasToString("**********");
  }
}
