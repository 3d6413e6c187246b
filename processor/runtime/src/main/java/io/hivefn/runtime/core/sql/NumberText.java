package io.hivefn.runtime.core.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.regex.Pattern;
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

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
  private static final Pattern INFINITY = Pattern.compile("[+-]?Infinity");
  private static final Pattern NOT_A_NUMBER = Pattern.compile("[+-]?NaN");

  private NumberText() {}

  /** A Double if that is wanted, and else the number without rounding; null if the text is none. */
  static @Nullable Number parse(byte[] utf8, int offset, int length, boolean wantsDouble) {
    Number plain =
        length <= SAFE_LENGTH ? parsePlain(utf8, offset, offset + length, wantsDouble) : null;
    if (plain != null) {
      return plain;
    }
    String text = new String(utf8, offset, length, UTF_8).trim();
    return wantsDouble ? toDouble(text) : toExact(text);
  }

  /**
   * The usual case, a few digits with a sign and a point; null for anything else. Without it, a
   * query that passes text for a double takes twice as long.
   */
  private static @Nullable Number parsePlain(
      byte[] utf8, int offset, int end, boolean wantsDouble) {
    boolean isNegative = end > offset && utf8[offset] == '-';
    int start = isNegative ? offset + 1 : offset;
    int point = -1;
    long digits = 0;
    for (int i = start; i < end; i++) {
      if (utf8[i] >= '0' && utf8[i] <= '9') {
        digits = 10 * digits + (utf8[i] - '0');
      } else if (utf8[i] == '.' && point < 0 && i > start) {
        point = i;
      } else {
        return null;
      }
    }
    int scale = point < 0 ? 0 : end - point - 1;
    if (end == start || (wantsDouble && digits >= EXACT_IN_DOUBLE)) {
      return null;
    }
    if (wantsDouble) {
      double magnitude =
          scale == 0 ? (double) digits : digits / POWERS_OF_TEN[scale]; // Rounds once.
      return isNegative ? -magnitude : magnitude;
    }
    long signed = isNegative ? -digits : digits;
    return point < 0 ? Long.valueOf(signed) : BigDecimal.valueOf(signed, scale);
  }

  private static @Nullable Double toDouble(String text) {
    return NUMBER.matcher(text).matches()
            || INFINITY.matcher(text).matches()
            || NOT_A_NUMBER.matcher(text).matches()
        ? Double.valueOf(text)
        : null;
  }

  private static @Nullable Number toExact(String text) {
    if (!NUMBER.matcher(text).matches()) {
      return INFINITY.matcher(text).matches() ? Double.valueOf(text) : null;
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
}
