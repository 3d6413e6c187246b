package io.hivefn.functions.chinese;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import org.jspecify.annotations.Nullable;

/** Between Simplified and Traditional characters. */
public final class Scripts {
  private Scripts() {}

  /**
   * Turns Traditional characters into Simplified ones. Regional vocabulary is not translated.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(sql = "to_simplified('頭髮與發展')", result = "头发与发展")
  public static String toSimplified(String text, @Prepared("simplifiedForms") PhraseTable forms) {
    return convert(text, forms);
  }

  /**
   * Turns Simplified characters into Traditional ones, choosing among several by the word. Regional
   * vocabulary is not translated.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(sql = "to_traditional('头发与发展')", result = "頭髮與發展")
  public static String toTraditional(String text, @Prepared("traditionalForms") PhraseTable forms) {
    return convert(text, forms);
  }

  static PhraseTable simplifiedForms() {
    return ScriptTables.TO_SIMPLIFIED.get();
  }

  static PhraseTable traditionalForms() {
    return ScriptTables.TO_TRADITIONAL.get();
  }

  private static String convert(String text, PhraseTable table) {
    @Nullable String[] forms = table.formsOf(text);
    // A form outside the basic plane takes two chars.
    char[] converted = new char[2 * forms.length];
    int length = 0;
    for (int at = 0; at < forms.length; at++) {
      String form = forms[at];
      if (form == null) {
        converted[length++] = text.charAt(at);
      } else {
        length += Character.toChars(form.codePointAt(0), converted, length);
        at += Character.isHighSurrogate(text.charAt(at)) ? 1 : 0;
      }
    }
    return new String(converted, 0, length);
  }
}
