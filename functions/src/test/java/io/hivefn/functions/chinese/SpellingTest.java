package io.hivefn.functions.chinese;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.functions.files.JarFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected spellings in the tables below are model-labelled. */
class SpellingTest {
  @Test
  void aCharacterIsReadByItsWord() {
    Map.of(
            "成都厦门长治", "cheng du xia men chang zhi",
            "重慶的音樂", "chong qing de yin yue",
            "银行行长去旅行", "yin hang hang zhang qu lv xing",
            "女生, OK了😂𠮷", "nv sheng, OK le😂𠮷",
            "", "")
        .forEach((text, spelled) -> assertThat(pinyin(text)).isEqualTo(spelled));
    assertThat(Pinyin.pinyinInitials("长城5G", Pinyin.load())).isEqualTo("cc5G");
  }

  @ParameterizedTest
  @CsvSource({
    // Everyday words.
    "区长, qu zhang",
    "护士长, hu shi zhang",
    "开户行, kai hu hang",
    "哪些, na xie",
    "质朴, zhi pu",
    "反弹, fan tan",
    "重试, chong shi",
    "调休, tiao xiu",
    "还贷, huan dai",
    // Places.
    "花都区, hua du qu",
    "郫都区, pi du qu",
    "乾县, qian xian",
    "调兵山市, diao bing shan shi",
    "上海市闵行区, shang hai shi min hang qu",
    "七都街道, qi du jie dao",
    // A character outside any known word.
    "科勒, ke le",
    "七佛, qi fo",
    "墙很薄, qiang hen bao",
    "客气地告诉他, ke qi de gao su ta",
    // A word that is only the end of one word and the start of the next.
    "优质的服务, you zhi de fu wu",
    "卫生还可以, wei sheng hai ke yi",
    "唯一觉得, wei yi jue de",
    "酒店长期, jiu dian chang qi",
    "长沙市长, chang sha shi zhang",
    "繁华地段, fan hua di duan",
    "我们都会, wo men dou hui"
  })
  void pinyinGoesByTheWords(String text, String spelled) {
    assertThat(pinyin(text)).isEqualTo(spelled);
  }

  @Test
  void everyCommonCharacterHasPlainLetters() {
    String common =
        IntStream.rangeClosed(0x4E00, 0x9FA5)
            .mapToObj(Character::toString)
            .filter(Charset.forName("GB2312").newEncoder()::canEncode)
            .collect(joining());
    assertThat(pinyin(common).replaceAll("[a-z ]", "")).isEmpty();
  }

  @Test
  void scriptsGoByTheWordAndKeepTheVocabulary() {
    String simplified = "历史和日历，皇后在后面，这里有一公里，干部很干净，为了软件 😂";
    String traditional = "歷史和日曆，皇后在後面，這裡有一公里，幹部很乾淨，為了軟件 😂";
    assertThat(toTraditional(simplified)).isEqualTo(traditional);
    assertThat(toSimplified(traditional)).isEqualTo(simplified);
  }

  @ParameterizedTest
  @CsvSource({
    "处理发票, 處理發票",
    "我去理发, 我去理髮",
    "最多只有一只猫, 最多只有一隻貓",
    "房间里居然很干净, 房間裡居然很乾淨",
    "第一家具有, 第一家具有",
    "十分钟后, 十分鐘後",
    "设计画面, 設計畫面",
    "位于伦敦, 位於倫敦",
    "来回覆盖, 來回覆蓋",
    "特征调查, 特徵調查",
    "档案叠加, 檔案疊加"
  })
  void aPhraseIsNotMatchedAcrossTwoWords(String simplified, String traditional) {
    assertThat(toTraditional(simplified)).isEqualTo(traditional);
    assertThat(toSimplified(traditional)).isEqualTo(simplified);
  }

  @ParameterizedTest
  @CsvSource({
    "計畫, 计划",
    "瞭解, 了解",
    "餅乾, 饼干",
    "看著名單, 看着名单",
    "顯著的專著, 显著的专著",
    "總枱和衞生間, 总台和卫生间",
    "著名教練, 著名教练",
    "矽谷, 矽谷",
    "钜惠, 钜惠",
    "乾安縣, 乾安县",
    "瞭望, 瞭望",
    "騵𠮷, 𫘪𠮷"
  })
  void simplifiedTextStaysAsItIs(String text, String simplified) {
    assertThat(toSimplified(text)).isEqualTo(simplified);
    assertThat(toSimplified(simplified)).isEqualTo(simplified);
  }

  @Test
  void everyEntryOfOpenCcIsSimplifiedAsItSays() throws IOException {
    for (String table : List.of("TSCharacters", "TSPhrases")) {
      assertThat(JarFiles.linesOf("data/dictionary/" + table + ".txt"))
          .filteredOn(line -> !line.matches("[乾著]\t.*"))
          .map(line -> line.split("\\s", -1))
          .hasSizeGreaterThan(200)
          .allSatisfy(entry -> assertThat(toSimplified(entry[0])).isEqualTo(entry[1]));
    }
  }

  @Test
  void anyTextKeepsItsNumberOfCharacters() {
    int[] alphabet = "处理发票乾著行长地騵𫘪𠮷😂a，\uD83D".codePoints().toArray();
    Random random = new Random(24);
    for (int round = 0; round < 5000; round++) {
      int[] picked =
          random.ints(random.nextInt(9), 0, alphabet.length).map(i -> alphabet[i]).toArray();
      String text = new String(picked, 0, picked.length);
      assertThat(
              List.of(
                  toSimplified(text),
                  toTraditional(text),
                  Pinyin.pinyinInitials(text, Pinyin.load())))
          .allSatisfy(
              result -> assertThat(result.codePoints().count()).as(text).isEqualTo(picked.length));
      assertThat(Folding.simplify(text)).hasSameSizeAs(text);
    }
  }

  private static String pinyin(String text) {
    return Pinyin.pinyin(text, " ", Pinyin.load());
  }

  private static String toSimplified(String text) {
    return Scripts.toSimplified(text, Scripts.simplifiedForms());
  }

  private static String toTraditional(String text) {
    return Scripts.toTraditional(text, Scripts.traditionalForms());
  }
}
