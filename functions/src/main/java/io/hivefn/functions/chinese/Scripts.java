package io.hivefn.functions.chinese;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.io.IOException;

/** Between Simplified and Traditional characters. */
public final class Scripts {
  private static final KeptTable<String> FORMS =
      new KeptTable<>(
          Scripts::readLine, "data/dictionary/STCharacters.txt", "data/dictionary/STPhrases.txt");

  /** The tables have the first of each pair, but people write the second. */
  private static final String USUAL_FORMS = "爲為僞偽裏裡麪麵衆眾啓啟喫吃牀床羣群峯峰纔才脣唇祕秘竈灶";

  private Scripts() {}

  /**
   * Turns Traditional characters into Simplified ones. Regional vocabulary is not translated.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(sql = "to_simplified('頭髮與發展')", result = "头发与发展")
  public static String toSimplified(String text) {
    return Folding.simplify(text);
  }

  /**
   * Turns Simplified characters into Traditional ones, choosing among several by the word. Regional
   * vocabulary is not translated.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(sql = "to_traditional('头发与发展')", result = "頭髮與發展")
  public static String toTraditional(String text, @Prepared("load") PhraseTable<String> forms) {
    StringBuilder converted = new StringBuilder(text.length());
    forms.scan(
        text,
        (start, end, form) -> {
          if (form == null) {
            converted.append(text, start, end);
          } else {
            converted.append(form);
          }
        });
    return converted.toString();
  }

  static PhraseTable<String> load() throws IOException {
    return FORMS.get();
  }

  /** A line has a phrase, a tab, and its forms with spaces between them, the commonest first. */
  private static void readLine(String line, PhraseTable<String> table) {
    String[] fields = line.replace('\t', ' ').split(" ", 3);
    String form = fields[1];
    for (int i = 0; i < USUAL_FORMS.length(); i += 2) {
      form = form.replace(USUAL_FORMS.charAt(i), USUAL_FORMS.charAt(i + 1));
    }
    table.put(fields[0], form);
  }
}
