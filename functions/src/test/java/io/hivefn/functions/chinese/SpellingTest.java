package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpellingTest {
  @Test
  void aCharacterIsReadByItsWord() throws IOException {
    PhraseTable<String[]> readings = Pinyin.load();
    Map.of(
            "成都厦门长治", "cheng du xia men chang zhi",
            "重慶的音樂", "chong qing de yin yue",
            "银行行长去旅行", "yin hang hang zhang qu lv xing",
            "女生, OK了😂𠮷", "nv sheng, OK le😂𠮷",
            "", "")
        .forEach(
            (text, spelled) -> assertThat(Pinyin.pinyin(text, " ", readings)).isEqualTo(spelled));
    assertThat(Pinyin.pinyinInitials("长城5G", readings)).isEqualTo("cc5G");
  }

  @Test
  void everyCommonCharacterHasPlainLetters() throws IOException {
    PhraseTable<String[]> readings = Pinyin.load();
    String common =
        IntStream.rangeClosed(0x4E00, 0x9FA5)
            .mapToObj(Character::toString)
            .filter(Charset.forName("GB2312").newEncoder()::canEncode)
            .collect(joining());
    assertThat(Pinyin.pinyin(common, "", readings).replaceAll("[a-z]", "")).isEmpty();
  }

  @Test
  void scriptsGoByTheWordAndKeepTheVocabulary() throws IOException {
    String simplified = "历史和日历，皇后在后面，这里有一公里，干部很干净，为了软件 😂";
    String traditional = "歷史和日曆，皇后在後面，這裡有一公里，幹部很乾淨，為了軟件 😂";
    assertThat(Scripts.toTraditional(simplified, Scripts.load())).isEqualTo(traditional);
    assertThat(Scripts.toSimplified(traditional)).isEqualTo(simplified);
  }
}
