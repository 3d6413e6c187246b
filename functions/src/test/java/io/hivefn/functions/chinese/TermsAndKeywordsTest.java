package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.NO_WORDS;
import static io.hivefn.functions.chinese.WordLists.dictionary;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TermsAndKeywordsTest {
  private static final String POET = "我叫李太白，我是一个诗人，我生活在唐朝";

  @Test
  void tagsEachWord() {
    assertThat(tagged("我叫李太白", NO_WORDS)).isEqualTo("我/r 叫/v 李太白/nr");
  }

  @Test
  void tagsWordsThatAnsjDoesNotKnow() {
    assertThat(tagged("Café 5G #😂 42", NO_WORDS)).isEqualTo("café/en 5g/en #/w 😂/x 42/m");
  }

  @Test
  void theUsersTagWins() {
    assertThat(tagged("蘋果絕絕子", dictionary("苹果\tBrand\n绝绝子"))).isEqualTo("蘋果/Brand 絕絕子/userDefine");
  }

  @Test
  void ranksKeywords() {
    List<Keyword> keywords = ChineseText.ansjKeywords(POET, 5);
    assertThat(keywords)
        .extracting(keyword -> keyword.word)
        .containsExactly("李太白", "诗人", "唐朝", "生活");
    assertThat(keywords.get(0).score).isCloseTo(24.72276, within(1e-5));
    assertThat(keywords.get(1).score).isCloseTo(3.05022, within(1e-5));
  }

  @Test
  void bothScriptsCountAsOneKeywordInItsFirstSpelling() {
    List<Keyword> mixed = ChineseText.ansjKeywords("詩人，诗人", 5);
    assertThat(mixed).extracting(keyword -> keyword.word).containsExactly("詩人");
    assertThat(mixed.get(0).score).isEqualTo(ChineseText.ansjKeywords("诗人，诗人", 5).get(0).score);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "😂👍🏽𠮷……", "café 5G 2026"})
  void someTextsHaveNoKeywords(String text) {
    assertThat(ChineseText.ansjKeywords(text, 5)).isEmpty();
  }

  @Test
  void returnsAtMostNKeywords() {
    assertThat(ChineseText.ansjKeywords(POET, 2)).hasSize(2);
    assertThat(ChineseText.ansjKeywords(POET, 0)).isEmpty();
    assertThatThrownBy(() -> ChineseText.ansjKeywords(POET, -1))
        .hasMessage("n must be 0 or more, but it is -1");
  }

  private static String tagged(String text, UserDictionary dictionary) {
    return ChineseText.ansjTerms(text, dictionary)
        .map(term -> term.word + "/" + term.pos)
        .collect(joining(" "));
  }
}
