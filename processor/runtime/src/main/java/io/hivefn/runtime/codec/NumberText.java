package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Numbers as text. It takes plain and scientific notation, and none of Java's suffixes. */
final class NumberText {
  /** No long overflows in so many characters. */
  private static final int SAFE_LENGTH = 18;

  /** Parsing takes quadratic time, and no exact type holds nearly so many digits. */
  private static final int MAX_LENGTH = 1000;

  private NumberText() {}

  /** Null if the text is no number. */
  static @Nullable Double toDouble(String text) {
    return isNumber(text) || isWord(text, "NaN") || isWord(text, "Infinity")
        ? Double.valueOf(text)
        : null;
  }

  /** The number without rounding, or null if the text is none. */
  static @Nullable Number toExact(String text) {
    int start = afterSign(text, 0);
    long whole = 0;
    int end = start;
    for (; end < Math.min(text.length(), SAFE_LENGTH) && isDigit(text.charAt(end)); end++) {
      whole = 10 * whole + (text.charAt(end) - '0');
    }
    if (end > start && end == text.length()) {
      return text.charAt(0) == '-' ? -whole : whole;
    }
    if (!isNumber(text)) {
      return isWord(text, "Infinity") ? Double.valueOf(text) : null;
    }
    if (text.length() > MAX_LENGTH) {
      throw new ValueException("a number may have at most " + MAX_LENGTH + " characters");
    }
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw new ValueException("the number's exponent is too large", e);
    }
  }

  private static boolean isWord(String text, String word) {
    return text.endsWith(word) && text.length() == afterSign(text, 0) + word.length();
  }

  private static boolean isNumber(String text) {
    int start = afterSign(text, 0);
    int end = afterDigits(text, start);
    int digits = end - start;
    if (end < text.length() && text.charAt(end) == '.') {
      start = end + 1;
      end = afterDigits(text, start);
      digits += end - start;
    }
    if (end < text.length() && (text.charAt(end) == 'e' || text.charAt(end) == 'E')) {
      start = afterSign(text, end + 1);
      end = afterDigits(text, start);
      digits = end == start ? 0 : digits;
    }
    return digits > 0 && end == text.length();
  }

  private static int afterSign(String text, int at) {
    return at < text.length() && (text.charAt(at) == '+' || text.charAt(at) == '-') ? at + 1 : at;
  }

  private static int afterDigits(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }
}
