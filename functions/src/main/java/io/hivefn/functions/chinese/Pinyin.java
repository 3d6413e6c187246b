package io.hivefn.functions.chinese;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** How Chinese is read. */
public final class Pinyin {
  private static final Map<String, String> WITHOUT_TONE = new ConcurrentHashMap<>();
  private static final KeptTable<String[]> READINGS =
      new KeptTable<>(
          Pinyin::readLine,
          "pinyin_dict_char.txt",
          "pinyin_dict_phrase.txt",
          "io/hivefn/functions/chinese/pinyin-corrections.txt");

  private Pinyin() {}

  /**
   * Spells Chinese text in pinyin, in lower case, without tones and with v for ü.
   *
   * <p>A character with several readings goes by the word that it is in, and else has its
   * commonest. So a rare word or a surname can be read wrongly.
   *
   * @param text Simplified or Traditional; other characters stay as they are
   * @param separator what goes between two syllables, and between a syllable and a letter or digit
   */
  @HiveFunction
  @Example(sql = "pinyin('重庆银行')", result = "chong qing yin hang")
  @Example(sql = "pinyin('绿色5G', '')", result = "lvse5G")
  public static String pinyin(
      String text,
      @Default(" ") String separator,
      @Prepared("load") PhraseTable<String[]> readings) {
    return spell(text, separator, false, readings);
  }

  /**
   * Gives the first letter of each character's pinyin.
   *
   * @param text Simplified or Traditional; other characters stay as they are
   */
  @HiveFunction
  @Example(sql = "pinyin_initials('重庆银行')", result = "cqyh")
  public static String pinyinInitials(
      String text, @Prepared("load") PhraseTable<String[]> readings) {
    return spell(text, "", true, readings);
  }

  private static String spell(
      String text, String separator, boolean onlyInitials, PhraseTable<String[]> readings) {
    class Spelling implements PhraseTable.Sink<String[]> {
      final StringBuilder spelled = new StringBuilder(4 * text.length());
      boolean afterSyllable;
      boolean afterWord;

      @Override
      public void accept(int start, int end, String @Nullable [] syllables) {
        if (syllables == null) {
          afterWord = Character.isLetterOrDigit(text.codePointAt(start));
          spelled.append(afterSyllable && afterWord ? separator : "").append(text, start, end);
        } else {
          for (String syllable : syllables) {
            spelled.append(afterWord ? separator : "");
            if (onlyInitials) {
              spelled.append(syllable.charAt(0));
            } else {
              spelled.append(syllable);
            }
            afterWord = true;
          }
        }
        afterSyllable = syllables != null;
      }
    }
    Spelling spelling = new Spelling();
    readings.scan(Folding.simplify(text), spelling);
    return spelling.spelled.toString();
  }

  static PhraseTable<String[]> load() throws IOException {
    return READINGS.get();
  }

  /**
   * A line has a phrase, a colon, and its readings with commas between them, the commonest first.
   */
  private static void readLine(String line, PhraseTable<String[]> table) {
    int colon = line.indexOf(':');
    String[] syllables = line.substring(colon + 1).split(",", 2)[0].split(" ", -1);
    Arrays.setAll(syllables, i -> WITHOUT_TONE.computeIfAbsent(syllables[i], Pinyin::withoutTone));
    table.put(line.substring(0, colon), syllables);
  }

  private static String withoutTone(String syllable) {
    return Normalizer.normalize(syllable, Normalizer.Form.NFD)
        .replace("u\u0308", "v")
        .replaceAll("\\p{M}", "");
  }
}
