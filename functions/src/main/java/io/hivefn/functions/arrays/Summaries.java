package io.hivefn.functions.arrays;

import static java.util.stream.Collectors.toList;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.ResultType;
import io.hivefn.TypeOf;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Makes one value of an array's elements. */
public final class Summaries {
  private Summaries() {}

  /**
   * Gives the greatest element of an array.
   *
   * @param array the array; NULL elements are left out
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_max(array(1, 3, NULL, 2))", result = "3")
  public static <T extends Comparable<T>> @Nullable T arrayMax(List<@Nullable T> array) {
    return extreme(array, 1);
  }

  /**
   * Gives the least element of an array.
   *
   * @param array the array; NULL elements are left out
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_min(array(2, 3, NULL, 1))", result = "1")
  public static <T extends Comparable<T>> @Nullable T arrayMin(List<@Nullable T> array) {
    return extreme(array, -1);
  }

  private static <T extends Comparable<T>> @Nullable T extreme(List<@Nullable T> array, int sign) {
    T best = null;
    for (T value : array) {
      if (value != null && (best == null || Integer.signum(value.compareTo(best)) == sign)) {
        best = value;
      }
    }
    return best;
  }

  /**
   * Joins the elements of an array into one text.
   *
   * @param array values of a primitive type; an empty array gives NULL, as in Hive 4
   * @param separator what goes between two elements
   * @param ifNull what stands for a NULL element; without it, those are left out
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_join(array('a', NULL, 'b'), '-')", result = "a-b")
  @Example(sql = "array_join(array(1, NULL, 2), ',', 'none')", result = "1,none,2")
  public static @Nullable String arrayJoin(
      List<@Nullable String> array, String separator, @Nullable String ifNull) {
    StringJoiner joined = new StringJoiner(separator);
    for (String element : array) {
      if (element != null || ifNull != null) {
        joined.add(element != null ? element : ifNull);
      }
    }
    return array.isEmpty() ? null : joined.toString();
  }

  /** The same, leaving NULL elements out. */
  @HiveFunction(overrides = true)
  public static @Nullable String arrayJoin(List<@Nullable String> array, String separator) {
    return arrayJoin(array, separator, null);
  }

  @HiveFunction(name = "array_join", overrides = true)
  public static @Nullable String joinBooleans(
      List<@Nullable Boolean> array, String separator, @Nullable String ifNull) {
    return arrayJoin(
        array.stream().map(value -> Objects.toString(value, null)).collect(toList()),
        separator,
        ifNull);
  }

  @HiveFunction(name = "array_join", overrides = true)
  public static @Nullable String joinBooleans(List<@Nullable Boolean> array, String separator) {
    return joinBooleans(array, separator, null);
  }

  /**
   * Adds up the elements of an array.
   *
   * @param array the numbers; NULL elements are left out
   * @return 0 for an empty array; a sum that does not fit its type is an error
   */
  @HiveFunction
  @Example(sql = "array_sum(array(1, 2, NULL, 4))", result = "7")
  public static long arraySum(List<@Nullable Long> array) {
    long sum = 0;
    for (Long value : array) {
      sum = value == null ? sum : Sums.add(sum, value, "array");
    }
    return sum;
  }

  @HiveFunction(name = "array_sum")
  public static double sumOfDoubles(List<@Nullable Double> array) {
    double sum = 0;
    for (Double value : array) {
      sum += value == null ? 0 : value;
    }
    return sum;
  }

  /** A sum of decimals has ten more digits, as with {@code sum}. */
  @HiveFunction(name = "array_sum")
  @ResultType("decimalSum")
  public static Object sumOfDecimals(List<@Nullable BigDecimal> array) {
    return array.stream().filter(Objects::nonNull).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  static String decimalSum(@TypeOf("array") String type) {
    return Sums.decimalTypeFor(type);
  }
}
