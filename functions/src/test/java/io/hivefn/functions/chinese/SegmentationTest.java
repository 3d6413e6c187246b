package io.hivefn.functions.chinese;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SegmentationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DIC      | 我是测试字符串 | 我 是 测试 字符串
          DIC      | 我是測試字符串 | 我 是 測試 字符串
          SMART    | 我是測試字符串 | 我 是 測試 字符串
          DIC      | 我是字符串，你是啥 | 我 是 字符串 ， 你 是 啥
          SMART    | 我是字符串，你是啥 | 我 是 字符串 你 是 啥
          MAX_WORD | 测试字符串 | 测试 字符串 字符 串
          DIC      | 我叫李太白 | 我 叫 李太白
          BASE     | 我叫李太白 | 我 叫 李 太白
          NLP      | 我是字符串，你是啥 | 我 是 字符 串 ， 你 是 啥
          TO       | 过去一年里 | 过去 一年 里
          TO       | 有100多万人 | 有 100多 万 人
          DIC      | 5G和Win10版 | 5g 和 win10 版
          DIC      | 涨了３．５％ | 涨 了 3.5%
          MAX_WORD | 5G和café | 5g 5 g 和 café
          SMART    | The end. #话题# #Java# C# C++ a@b.cn | the end 话题 java c# c++ a@b.cn
          TO       | 著名作家看著乾隆的頭髮 | 著名 作家 看著 乾隆 的 頭髮
          TO       | 效果顯著，堅如磐石 | 效果 顯著 ， 堅如磐石
          DIC      | 網際網路 | 網 際 網路
          """)
  void cutsIntoWords(Segmenter segmenter, String text, String words) {
    assertThat(String.join(" ", segmenter.cut(text))).isEqualTo(words);
  }

  @ParameterizedTest
  @EnumSource
  void foldsCaseAndWidthAndDropsWhiteSpace(Segmenter segmenter) {
    assertThat(segmenter.cut("\uFEFFＡｂＣ\u3000CAFÉ\r\nПривет\u00A0１２\0\u200B中国\t"))
        .containsExactly("abc", "café", "привет", "12", "中国");
  }

  @ParameterizedTest
  @EnumSource
  void givesNoWordsForBlankText(Segmenter segmenter) {
    assertThat(segmenter.cut("")).isEmpty();
    assertThat(segmenter.cut(" \n")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void keepsEachEmojiAndRareCharacterWhole(Segmenter segmenter) {
    List<String> symbols =
        List.of("😂", "😂", "👍🏽", "👨‍👩‍👧", "🇨🇳", "🇸🇬", "❤️", "𠮷", "🫠", "1️⃣", "★", "〇");
    assertThat(segmenter.cut(String.join("", symbols))).isEqualTo(symbols);
  }

  @ParameterizedTest
  @EnumSource
  void cutsTraditionalTextLikeSimplified(Segmenter segmenter) {
    List<String> simplified = segmenter.cut("我们的经济发展很快，这个问题已经解决");
    assertThat(segmenter.cut("我們的經濟發展很快，這個問題已經解決"))
        .contains("我們")
        .extracting(String::length)
        .isEqualTo(simplified.stream().map(String::length).toList());
    assertThat(segmenter.cut("高檔，衞生間，重疊，顯著")).contains("高檔", "衞生間", "重疊", "顯著");
  }

  @ParameterizedTest
  @EnumSource
  void keepsALongRunOfLettersWhole(Segmenter segmenter) {
    String letters = "a".repeat(4097);
    assertThat(segmenter.cut(letters)).containsExactly(letters);
  }

  @ParameterizedTest
  @EnumSource(names = {"DIC", "SMART"})
  void cutsLongTextAsItCutsItsSentences(Segmenter segmenter) {
    String sentence = "中华人民共和国很大。";
    List<String> repeated =
        Collections.nCopies(700, segmenter.cut("啊。" + sentence)).stream()
            .flatMap(List::stream)
            .toList();
    assertThat(segmenter.cut(("啊。" + sentence).repeat(700))).isEqualTo(repeated);
  }

  @ParameterizedTest
  @EnumSource(names = {"DIC", "TO", "BASE", "NLP", "SMART"})
  void keepsEveryCharacterOfLongRepeats(Segmenter segmenter) {
    for (String text :
        List.of("哈".repeat(100_000), "中华人民共和国".repeat(700), "好" + "😂".repeat(2000))) {
      assertThat(String.join("", segmenter.cut(text))).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DIC", "SMART"})
  void refusesTextBeyondTheLimit(Segmenter segmenter) {
    String longest = " ".repeat(999_999) + "😂";
    assertThat(segmenter.cut(longest)).containsExactly("😂");
    assertThatThrownBy(() -> segmenter.cut(longest + "好"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("1000001 characters and the limit is 1000000");
  }
}
