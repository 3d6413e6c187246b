package io.hivefn.functions.chinese;

import io.hivefn.functions.text.Widths;
import org.jspecify.annotations.Nullable;

/** Evens out spelling. Every char keeps its place, so offsets hold for all forms of a text. */
final class Folding {
  /** Full width is the ordinary form of these marks in Chinese. */
  private static final String CHINESE_MARKS = "，！？：；（）～";

  private Folding() {}

  /** Lower case and half width, with a plain space for anything blank or invisible. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int at = 0; at < chars.length; ) {
      at +=
          CharacterKind.isCommonHan(chars[at])
              ? 1
              : Character.toChars(fold(text.codePointAt(at)), chars, at);
    }
    return new String(chars);
  }

  private static int fold(int c) {
    if (Character.isSpaceChar(c) || Character.isISOControl(c) || isInvisible(c)) {
      return ' ';
    }
    return Character.toLowerCase(CHINESE_MARKS.indexOf(c) < 0 ? Widths.narrow(c) : c);
  }

  /** Direction marks and the like, which come with pasted text. The joiner is part of an emoji. */
  private static boolean isInvisible(int c) {
    return Character.isBmpCodePoint(c)
        && c != CharacterKind.ZERO_WIDTH_JOINER
        && Character.getType(c) == Character.FORMAT;
  }

  /** Leaves the few rare characters whose Simplified form has another length in chars. */
  static String simplify(String text) {
    @Nullable String[] forms = ScriptTables.TO_SIMPLIFIED.get().formsOf(text);
    char[] chars = text.toCharArray();
    for (int at = 0; at < forms.length; at++) {
      String form = forms[at];
      if (form != null && form.length() == Character.charCount(text.codePointAt(at))) {
        form.getChars(0, form.length(), chars, at);
      }
    }
    return new String(chars);
  }
}
