package io.hivefn.functions.arrays;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the sums of arrays and of maps share. */
public final class Sums {
  private static final Pattern LAST_DECIMAL = Pattern.compile("decimal\\((\\d+),(\\d+)\\)>$");

  private Sums() {}

  /** The name is that of the argument. */
  public static long add(long sum, long value, String name) {
    long result = sum + value;
    if (((sum ^ result) & (value ^ result)) < 0) {
      throw new ArithmeticException(
          "the sum of " + name + " does not fit a bigint; cast its values to decimal");
    }
    return result;
  }

  /** The type of a sum of the decimals that an array or a map of this type holds. */
  public static String decimalTypeFor(String container) {
    Matcher decimal = LAST_DECIMAL.matcher(container);
    if (!decimal.find()) {
      throw new IllegalArgumentException(container + " holds no decimals");
    }
    return "decimal("
        + Math.min(38, Integer.parseInt(decimal.group(1)) + 10)
        + ","
        + decimal.group(2)
        + ")";
  }
}
