package io.hivefn.testkit.compare;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares the values of two runs, whose tasks may have read the rows in another order. */
public final class Rows {
  /** The order of a sum changes its last digits. These are shares of the value. */
  private static final double DOUBLE_TOLERANCE = 1e-11;

  private static final double FLOAT_TOLERANCE = 1e-6;

  private Rows() {}

  /** Whether they are the same but for their order and the last digits of floating-point values. */
  public static boolean areAlike(List<? extends List<?>> some, List<? extends List<?>> others) {
    List<List<?>> unmatched = new ArrayList<>(others);
    return some.size() == others.size()
        && some.stream()
            .allMatch(
                row ->
                    unmatched.stream()
                        .filter(other -> isAlike(row, other))
                        .findFirst()
                        .map(unmatched::remove)
                        .orElse(false));
  }

  /** The order of a map does not count, and nor does the class of a number. */
  public static boolean isAlike(@Nullable Object one, @Nullable Object other) {
    if (one instanceof List && other instanceof List) {
      List<?> first = (List<?>) one;
      List<?> second = (List<?>) other;
      return first.size() == second.size()
          && IntStream.range(0, first.size()).allMatch(i -> isAlike(first.get(i), second.get(i)));
    }
    if (one instanceof Map && other instanceof Map) {
      Map<?, ?> first = (Map<?, ?>) one;
      Map<?, ?> second = (Map<?, ?>) other;
      return first.keySet().equals(second.keySet())
          ? first.keySet().stream().allMatch(key -> isAlike(first.get(key), second.get(key)))
          : hasBinaryKeys(first) && areAlike(entriesOf(first), entriesOf(second));
    }
    if (one instanceof Number && other instanceof Number) {
      double tolerance = Math.max(toleranceOf(one), toleranceOf(other));
      return tolerance > 0
          ? isNear(((Number) one).doubleValue(), ((Number) other).doubleValue(), tolerance)
          : one.equals(other)
              || new BigDecimal(one.toString()).compareTo(new BigDecimal(other.toString())) == 0;
    }
    return Objects.deepEquals(one, other);
  }

  private static boolean hasBinaryKeys(Map<?, ?> map) {
    return map.keySet().stream().anyMatch(byte[].class::isInstance);
  }

  private static List<List<?>> entriesOf(Map<?, ?> map) {
    List<List<?>> entries = new ArrayList<>();
    map.forEach((key, value) -> entries.add(Arrays.asList(key, value)));
    return entries;
  }

  private static double toleranceOf(Object number) {
    return number instanceof Float
        ? FLOAT_TOLERANCE
        : number instanceof Double ? DOUBLE_TOLERANCE : 0;
  }

  private static boolean isNear(double one, double other, double tolerance) {
    return Double.compare(one, other) == 0
        || (Double.isFinite(one - other)
            && Math.abs(one - other) <= tolerance * Math.min(Math.abs(one), Math.abs(other)));
  }
}
