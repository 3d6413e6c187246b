package io.hivefn.runtime.core.sql;

import java.math.BigDecimal;

/**
 * Turns any number into one of another kind, or fails. A double counts as the decimal that it
 * prints as.
 */
public final class Numbers {
  /** A long holds any decimal of so many digits. */
  public static final int LONG_DIGITS = 18;

  private Numbers() {}

  /** A scaled long as a method gets it, without trailing zeros in its fraction. */
  public static BigDecimal withoutZeros(long unscaled, int scale) {
    long digits = unscaled;
    int places = scale;
    for (; places > 0 && digits % 10 == 0; places--) {
      digits /= 10;
    }
    // Unlike BigDecimal.valueOf it has no cache, so the JIT can do without the object.
    return new BigDecimal(digits).scaleByPowerOfTen(-places);
  }

  /** The same value as a number that the codec of the kind reads without loss. */
  public static Number exactly(Number number, SqlKind kind) {
    switch (kind) {
      case DOUBLE:
        return nearest(number, kind);
      case FLOAT:
        float narrow = nearest(number, kind).floatValue();
        return fitting(
            number.equals((double) narrow)
                || decimal(narrow, kind).compareTo(decimal(number, kind)) == 0
                || new BigDecimal(narrow).compareTo(decimal(number, kind)) == 0,
            narrow,
            kind);
      case DECIMAL:
        BigDecimal decimal = decimal(number, kind).stripTrailingZeros();
        long digits =
            Math.max(0, (long) decimal.precision() - decimal.scale())
                + Math.max(0, decimal.scale());
        return fitting(digits <= SqlType.MAX_PRECISION, decimal, kind)
            .setScale(Math.max(0, decimal.scale()));
      default:
        long whole = whole(number, kind);
        long narrowed =
            kind == SqlKind.TINYINT
                ? (byte) whole
                : kind == SqlKind.SMALLINT
                    ? (short) whole
                    : kind == SqlKind.INT ? (int) whole : whole;
        return fitting(narrowed == whole, whole, kind);
    }
  }

  /** The nearest float or double, unless the number is beyond their range. */
  public static Double nearest(Number number, SqlKind kind) {
    double rounded = kind == SqlKind.FLOAT ? number.floatValue() : number.doubleValue();
    return fitting(Double.isFinite(rounded) || !isFinite(number), rounded, kind);
  }

  public static BigDecimal decimal(Number number, SqlKind wanted) {
    return number instanceof BigDecimal
        ? (BigDecimal) number
        : new BigDecimal(fitting(isFinite(number), number, wanted).toString());
  }

  private static long whole(Number number, SqlKind kind) {
    if (number instanceof Long || number instanceof Integer) {
      return number.longValue();
    }
    try {
      // A large double prints with fewer digits than it has.
      return (isFloating(number) && isFinite(number)
              ? new BigDecimal(number.doubleValue())
              : decimal(number, kind))
          .longValueExact();
    } catch (ArithmeticException fractionOrOverflow) {
      throw misfit(kind);
    }
  }

  private static boolean isFloating(Number number) {
    return number instanceof Double || number instanceof Float;
  }

  private static boolean isFinite(Number number) {
    return !isFloating(number) || Double.isFinite(number.doubleValue());
  }

  private static <N> N fitting(boolean fits, N number, SqlKind kind) {
    if (!fits) {
      throw misfit(kind);
    }
    return number;
  }

  private static ValueException misfit(SqlKind kind) {
    return new ValueException("the value does not fit " + kind + " exactly");
  }
}
