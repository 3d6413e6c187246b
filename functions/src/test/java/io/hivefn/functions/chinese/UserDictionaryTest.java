package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.dictionary;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class UserDictionaryTest {
  @ParameterizedTest
  @EnumSource
  void everyModeFindsAUserWord(Segmenter segmenter) {
    assertThat(segmenter.cut("这家店绝绝子")).doesNotContain("绝绝子");
    assertThat(segmenter.cut("这家店绝绝子", dictionary("绝绝子"))).contains("绝绝子");
  }

  @ParameterizedTest
  @EnumSource
  void wordsMayHoldSpacesMarksAndEmoji(Segmenter segmenter) {
    UserDictionary words = dictionary("New York\n喵·星球\nWi-Fi\n🐮啤\n^_^\nC++");
    assertThat(segmenter.cut("NEW YORK，喵·星球，wi-fi，🐮啤 ^_^ c++", words))
        .contains("new york", "喵·星球", "wi-fi", "🐮啤", "^_^", "c++");
  }

  @ParameterizedTest
  @EnumSource
  void eitherScriptMatchesTheOther(Segmenter segmenter) {
    assertThat(segmenter.cut("絕絕子", dictionary("绝绝子"))).contains("絕絕子");
    assertThat(segmenter.cut("绝绝子", dictionary("絕絕子"))).contains("绝绝子");
  }

  @ParameterizedTest
  @EnumSource
  void aUserWordDoesNotBreakAnEnglishWord(Segmenter segmenter) {
    assertThat(segmenter.cut("iphone", dictionary("phone\nip"))).containsExactly("iphone");
  }

  @Test
  void onlyOverlappingModesFindAWordInsideALongerOne() {
    UserDictionary words = dictionary("民共");
    assertThat(Segmenter.DIC.cut("中华人民共和国", words)).containsExactly("中华人民共和国");
    assertThat(Segmenter.INDEX.cut("中华人民共和国", words)).containsExactly("中华人民共和国", "民共");
    assertThat(Segmenter.MAX_WORD.cut("中华人民共和国", words)).contains("中华人民共和国", "民共");
  }

  @Test
  void theMoreFrequentOfTwoOverlappingWordsWins() {
    assertThat(Segmenter.DIC.cut("喵汪咩", dictionary("喵汪 900\n汪咩 5"))).containsExactly("喵汪", "咩");
    assertThat(Segmenter.DIC.cut("喵汪咩", dictionary("喵汪 5\n汪咩 900"))).containsExactly("喵", "汪咩");
  }

  @Test
  void ikWeighsAUserWordAgainstItsOwn() {
    assertThat(Segmenter.SMART.cut("喵汪中国")).containsExactly("喵", "汪", "中国");
    assertThat(Segmenter.SMART.cut("喵汪中国", dictionary("喵汪中"))).containsExactly("喵汪中", "国");
  }
}
