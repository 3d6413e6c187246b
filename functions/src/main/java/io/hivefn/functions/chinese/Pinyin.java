package io.hivefn.functions.chinese;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.functions.chinese.PhraseTable.Kind;
import io.hivefn.functions.files.JarFiles;
import io.hivefn.functions.files.KeptTable;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How Chinese is read. */
public final class Pinyin {
  private static final KeptTable<PhraseTable> READINGS = new KeptTable<>(Pinyin::read);

  /** The second overrules the first. */
  private static final String[] FILES = {
    "pinyin_dict_char.txt", "io/hivefn/functions/chinese/readings.txt"
  };

  private Pinyin() {}

  /**
   * Spells Chinese text in pinyin, in lower case, without tones and with v for ü.
   *
   * <p>A character with several readings goes by the word or place name that it is in, and else has
   * its commonest. The text does not show whether a character is a surname, so 曾 on its own is
   * ceng.
   *
   * @param text Simplified or Traditional; other characters stay as they are
   * @param separator what goes between two syllables, and between a syllable and a letter or digit
   */
  @HiveFunction
  @Example(sql = "pinyin('重庆银行')", result = "chong qing yin hang")
  @Example(sql = "pinyin('绿色5G', '')", result = "lvse5G")
  public static String pinyin(
      String text, @Default(" ") String separator, @Prepared("load") PhraseTable readings) {
    return spell(text, separator, false, readings);
  }

  /**
   * Gives the first letter of each character's pinyin.
   *
   * @param text Simplified or Traditional; other characters stay as they are
   */
  @HiveFunction
  @Example(sql = "pinyin_initials('重庆银行')", result = "cqyh")
  public static String pinyinInitials(String text, @Prepared("load") PhraseTable readings) {
    return spell(text, "", true, readings);
  }

  private static String spell(
      String text, String separator, boolean onlyInitials, PhraseTable readings) {
    @Nullable String[] syllables = readings.formsOf(Folding.simplify(text));
    StringBuilder spelled = new StringBuilder(4 * text.length());
    boolean afterSyllable = false;
    boolean afterWord = false;
    for (int at = 0; at < syllables.length; ) {
      int c = text.codePointAt(at);
      String syllable = syllables[at];
      if (syllable == null) {
        afterWord = Character.isLetterOrDigit(c);
        spelled.append(afterSyllable && afterWord ? separator : "").appendCodePoint(c);
      } else {
        spelled.append(afterWord ? separator : "");
        if (onlyInitials) {
          spelled.append(syllable.charAt(0));
        } else {
          spelled.append(syllable);
        }
        afterWord = true;
      }
      afterSyllable = syllable != null;
      at += Character.charCount(c);
    }
    return spelled.toString();
  }

  static PhraseTable load() {
    return READINGS.get();
  }

  /** A line has a text, a colon, and its readings with commas between them, the commonest first. */
  private static PhraseTable read() throws IOException {
    PhraseTable table = new PhraseTable(Kind.READINGS);
    Map<String, String> plain = new HashMap<>();
    for (String file : FILES) {
      for (String line : JarFiles.linesOf(file)) {
        if (!line.startsWith("#")) {
          int colon = line.indexOf(':');
          String[] syllables = line.substring(colon + 1).split(",", 2)[0].split(" ", -1);
          Arrays.setAll(syllables, i -> plain.computeIfAbsent(syllables[i], Pinyin::withoutTone));
          table.put(line.substring(0, colon), syllables);
        }
      }
    }
    return table;
  }

  private static String withoutTone(String syllable) {
    return Normalizer.normalize(syllable, Normalizer.Form.NFD)
        .replace("u\u0308", "v")
        .replaceAll("\\p{M}", "");
  }
}
