package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.NO_WORDS;
import static io.hivefn.functions.chinese.WordLists.dictionary;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LosslessnessTest {
  /** Text as written, the same text folded, and what is left of that without punctuation. */
  record Fragment(String written, String folded, String content) {}

  private static final String PLAIN =
      "我 的 是 了 和 人 有 在 过去 一年 里 100 多 万 亿 三 十 年 个 第 李 王 太白 张三 斯基 卡尔 记者 说 中华人民共和国"
          + " 哈哈 絕絕子 測試 著 乾 𠮷 〇 ℃ の 한글 abc x é привет 5 0 😂 👍🏽 👨‍👩‍👧 🇨🇳 ❤️ ★";
  private static final String MARKS = "， 。 ！ …… —— · . , - _ # + % @ / “ ” 【 】 ( ) ^";
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}+^]");
  private static final UserDictionary TANGLED_WORDS =
      dictionary("绝绝子\n年里\n去一\n民共\n人有\n白张\n万人\t1\nabc的\n😂哈\nx+\n#我\n的·\n和 人\n0多\n国哈");

  @Provide
  Arbitrary<List<Fragment>> texts() {
    List<Fragment> fragments = new ArrayList<>();
    Stream.of(PLAIN.split(" ", -1)).forEach(s -> fragments.add(new Fragment(s, s, s)));
    Stream.of(MARKS.split(" ", -1)).forEach(s -> fragments.add(new Fragment(s, s, "")));
    Stream.of(" ", "\n", "\u3000", "\0").forEach(s -> fragments.add(new Fragment(s, "", "")));
    fragments.add(new Fragment("ＡbＣ", "abc", "abc"));
    fragments.add(new Fragment("É１．", "é1.", "é1"));
    return Arbitraries.of(fragments).list().ofMaxSize(40);
  }

  @Property(seed = "1", tries = 3000)
  void wordsJoinUpToTheFoldedText(
      @ForAll("texts") List<Fragment> text,
      @ForAll Segmenter segmenter,
      @ForAll boolean withWords) {
    List<String> words =
        segmenter.cut(
            text.stream().map(Fragment::written).collect(joining()),
            withWords ? TANGLED_WORDS : NO_WORDS);
    String joined = String.join("", words).replace("和 人", "和人");
    String content = text.stream().map(Fragment::content).collect(joining());
    switch (segmenter) {
      case SMART -> assertThat(PUNCTUATION.matcher(joined).replaceAll("")).isEqualTo(content);
      case INDEX, MAX_WORD -> assertIsSubsequence(content, joined);
      default ->
          assertThat(joined).isEqualTo(text.stream().map(Fragment::folded).collect(joining()));
    }
    assertThat(words).allSatisfy(LosslessnessTest::assertIsWhole);
  }

  @Provide
  Arbitrary<Segmenter> partitioning() {
    return Arbitraries.of(
        Segmenter.DIC, Segmenter.TO, Segmenter.BASE, Segmenter.NLP, Segmenter.SMART);
  }

  @Property(seed = "2", tries = 2000)
  void anyLetterOrDigitSurvivesAnyNeighbours(
      @ForAll String text, @ForAll("partitioning") Segmenter segmenter) {
    assertThat(countLettersAndDigits(String.join("", segmenter.cut(text))))
        .isEqualTo(countLettersAndDigits(text));
  }

  private static long countLettersAndDigits(String text) {
    return text.codePoints().filter(Character::isLetterOrDigit).count();
  }

  private static void assertIsWhole(String word) {
    assertThat(word).isNotEmpty().isEqualTo(word.strip());
    assertThat(new String(word.getBytes(UTF_8), UTF_8)).isEqualTo(word);
    assertThat(word)
        .doesNotStartWith("\u200D")
        .doesNotEndWith("\u200D")
        .doesNotStartWith("🏽")
        .doesNotStartWith("\uFE0F");
  }

  private static void assertIsSubsequence(String wanted, String text) {
    int at = 0;
    for (int codePoint : wanted.codePoints().toArray()) {
      at = text.indexOf(codePoint, at) + 1;
      assertThat(at).as("place of %s in %s", Character.toString(codePoint), text).isPositive();
    }
  }
}
