package io.hivefn.functions.text;

/** Numbers as people type and paste them. */
final class Digits {
  /** Signs that stand between a number's digits, beside those that Unicode's categories name. */
  private static final String OTHER_GAPS = "。｡·•・‧∙⋅−ー~";

  /** What {@link #narrowed} leaves between the digits of a number. */
  static final String GAPS = "-./ ";

  private static final char[] NARROW = new char[Character.MAX_VALUE + 1];

  static {
    for (int c = 0; c < NARROW.length; c++) {
      NARROW[c] = narrowed(c, (char) c);
    }
  }

  private Digits() {}

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isDigitAt(String text, int at) {
    return at >= 0 && at < text.length() && isDigit(text.charAt(at));
  }

  static boolean startsNumber(String text, int at) {
    return isDigitAt(text, at) && !isDigitAt(text, at - 1);
  }

  /**
   * The same text, each character in its place, with the digits of any script as ASCII and with
   * half-width letters. What may part the digits of a number is a space, a dot, a hyphen or a
   * slash.
   */
  static String narrowed(String text) {
    char[] chars = null;
    for (int at = 0; at < text.length(); at++) {
      char narrow = narrowed(text, at);
      if (narrow != text.charAt(at)) {
        chars = chars == null ? text.toCharArray() : chars;
        chars[at] = narrow;
      }
    }
    return chars == null ? text : new String(chars);
  }

  private static char narrowed(String text, int at) {
    char c = text.charAt(at);
    if (Character.isLowSurrogate(c) && at > 0 && Character.isHighSurrogate(text.charAt(at - 1))) {
      return narrowed(text, at - 1) == text.charAt(at - 1) ? c : ' ';
    }
    return Character.isHighSurrogate(c) ? narrowed(text.codePointAt(at), c) : NARROW[c];
  }

  private static char narrowed(int codePoint, char otherwise) {
    int point = Widths.narrow(codePoint);
    if (Character.isDigit(point)) {
      return (char) ('0' + Character.digit(point, 10));
    }
    return point != '-' && isGap(point) ? ' ' : point < 0x80 ? (char) point : otherwise;
  }

  private static boolean isGap(int point) {
    switch (Character.getType(point)) {
      case Character.SPACE_SEPARATOR:
      case Character.LINE_SEPARATOR:
      case Character.PARAGRAPH_SEPARATOR:
      case Character.CONTROL:
      case Character.FORMAT:
      case Character.NON_SPACING_MARK:
      case Character.ENCLOSING_MARK:
      case Character.DASH_PUNCTUATION:
      case Character.CONNECTOR_PUNCTUATION:
      case Character.START_PUNCTUATION:
      case Character.END_PUNCTUATION:
        return true;
      default:
        return OTHER_GAPS.indexOf(point) >= 0;
    }
  }
}
