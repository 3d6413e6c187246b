package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.NO_WORDS;
import static io.hivefn.functions.chinese.WordLists.stopWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StopWordsTest {
  private final StopWords builtIn;

  StopWordsTest() throws IOException {
    builtIn = ChineseText.readStopWords(null);
  }

  @ParameterizedTest
  @EnumSource(names = {"DIC", "SMART"})
  void theBuiltInListDropsFunctionWordsAndPunctuation(Segmenter segmenter) {
    assertThat(segmenter.cutWithout(builtIn, "我是字符串，你是啥")).containsExactly("字符串");
    assertThat(segmenter.cutWithout(builtIn, "我們……這個？！——測試😂")).containsExactly("測試", "😂");
  }

  @ParameterizedTest
  @ValueSource(strings = {"不", "没", "没有", "不是", "别", "无", "未", "非", "好"})
  void theBuiltInListKeepsNegationsAndOpinions(String word) {
    assertThat(Segmenter.DIC.cutWithout(builtIn, word)).containsExactly(word);
  }

  @ParameterizedTest
  @EnumSource(names = {"DIC", "SMART"})
  void invisibleMarksAreNoWordsAndKeycapsAreTheirOwn(Segmenter segmenter) {
    assertThat(segmenter.cutWithout(builtIn, "\u202A测试\u200E1️⃣2️⃣100"))
        .containsExactly("测试", "1️⃣", "2️⃣", "100");
  }

  @ParameterizedTest
  @EnumSource
  void aPhraseGoesAsAWhole(Segmenter segmenter) throws IOException {
    StopWords phrases = stopWords("kind of\n总的说起来\nwon't");
    assertThat(segmenter.cutWithout(phrases, "总的说起来 Kind  of 测试 won’t kind off won"))
        .containsExactly("测试", "kind", "off", "won");
  }

  @Test
  void aNumberInANameIsNoFrequency() throws IOException {
    assertThat(Segmenter.DIC.cutWithout(stopWords("Mate 60 Pro\n测试 60 brand"), "mate测试"))
        .containsExactly("mate");
  }

  @Test
  void aFileReplacesTheBuiltInList() throws IOException {
    assertThat(Segmenter.DIC.cutWithout(stopWords("測試\nThe\n#"), "我测试，#THE"))
        .containsExactly("我", "，");
  }

  @Test
  void filterStopIsZeroOrOne() {
    assertThat(ChineseText.ansjSeg("我测试", 0, NO_WORDS, builtIn, AnsjMode.DIC))
        .containsExactly("我", "测试");
    assertThat(ChineseText.ansjSeg("我测试", 1, NO_WORDS, builtIn, AnsjMode.DIC))
        .containsExactly("测试");
    assertThat(ChineseText.ikSeg("我测试", 0, NO_WORDS, builtIn, IkMode.SMART))
        .containsExactly("我", "测试");
    assertThat(ChineseText.ikSeg("我测试", 1, NO_WORDS, builtIn, IkMode.SMART)).containsExactly("测试");
    assertThatThrownBy(() -> ChineseText.ansjSeg("我", 2, NO_WORDS, builtIn, AnsjMode.DIC))
        .hasMessage("filter_stop must be 0, 1, false or true, but it is 2");
    assertThatThrownBy(() -> ChineseText.ikSeg("我", -1, NO_WORDS, builtIn, IkMode.SMART))
        .hasMessageEndingWith("but it is -1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"的\nw\tnature", "的\n.*了\tregex"})
  void ansjRulesAreRefused(String content) {
    assertThatThrownBy(() -> stopWords(content))
        .hasMessageStartingWith("line 2 is an Ansj nature or regex rule");
  }
}
