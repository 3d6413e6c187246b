package io.hivefn.runtime.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.common.ValueException;
import java.math.BigDecimal;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Numbers as text. It takes plain and scientific notation, and none of Java's suffixes. */
final class NumberText {
  /** No long overflows in so many characters. */
  private static final int SAFE_LENGTH = 18;

  /** A double holds every whole number below this, and these powers of ten. */
  private static final long EXACT_IN_DOUBLE = 1L << 53;

  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> 10 * power).limit(SAFE_LENGTH).toArray();

  /** Parsing takes quadratic time, and no exact type holds nearly so many digits. */
  private static final int MAX_LENGTH = 1000;

  private NumberText() {}

  /** A Double if that is wanted, and else the number without rounding; null if the text is none. */
  static @Nullable Number parse(byte[] utf8, int length, boolean wantsDouble) {
    Number plain = length <= SAFE_LENGTH ? parsePlain(utf8, length, wantsDouble) : null;
    if (plain != null) {
      return plain;
    }
    String text = new String(utf8, 0, length, UTF_8).trim();
    return wantsDouble ? toDouble(text) : toExact(text);
  }

  /** The usual case, a few digits with a sign and a point; null for anything else. */
  private static @Nullable Number parsePlain(byte[] utf8, int length, boolean wantsDouble) {
    int start = length > 0 && utf8[0] == '-' ? 1 : 0;
    int point = -1;
    long digits = 0;
    for (int i = start; i < length; i++) {
      if (isDigit((char) utf8[i])) {
        digits = 10 * digits + (utf8[i] - '0');
      } else if (utf8[i] == '.' && point < 0 && i > start) {
        point = i;
      } else {
        return null;
      }
    }
    int scale = point < 0 ? 0 : length - point - 1;
    if (length == start || (wantsDouble && digits >= EXACT_IN_DOUBLE)) {
      return null;
    }
    if (wantsDouble) {
      double magnitude =
          scale == 0 ? (double) digits : digits / POWERS_OF_TEN[scale]; // Rounds once.
      return start == 0 ? magnitude : -magnitude;
    }
    long signed = start == 0 ? digits : -digits;
    return point < 0 ? Long.valueOf(signed) : BigDecimal.valueOf(signed, scale);
  }

  private static @Nullable Double toDouble(String text) {
    return isNumber(text) || isWord(text, "NaN") || isWord(text, "Infinity")
        ? Double.valueOf(text)
        : null;
  }

  private static @Nullable Number toExact(String text) {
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
