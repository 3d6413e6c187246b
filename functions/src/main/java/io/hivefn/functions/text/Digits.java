package io.hivefn.functions.text;

/** Digits as Chinese input methods type them. */
final class Digits {
  private Digits() {}

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** The same text with half-width digits, letters, signs and spaces, each in its place. */
  static String narrowed(String text) {
    char[] chars = null;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c >= '！' && c <= '～') || c == '\u3000' || c == '\u00A0') {
        chars = chars == null ? text.toCharArray() : chars;
        chars[at] = c >= '！' ? (char) (c - '！' + '!') : ' ';
      }
    }
    return chars == null ? text : new String(chars);
  }
}
