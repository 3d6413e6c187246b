package io.hivefn.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares the rows of two runs, which tasks may have read in another order. */
final class Rows {
  /** The order of a sum changes its last digits. These are shares of the value. */
  private static final double DOUBLE_TOLERANCE = 1e-11;

  private static final double FLOAT_TOLERANCE = 1e-6;

  private Rows() {}

  /** Whether they are the same but for their order and the last digits of floating-point values. */
  static boolean areAlike(List<? extends List<?>> some, List<? extends List<?>> others) {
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

  static boolean isAlike(@Nullable Object one, @Nullable Object other) {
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
          && first.keySet().stream().allMatch(key -> isAlike(first.get(key), second.get(key)));
    }
    if (one instanceof Double && other instanceof Double) {
      return isNear((Double) one, (Double) other, DOUBLE_TOLERANCE);
    }
    if (one instanceof Float && other instanceof Float) {
      return isNear((Float) one, (Float) other, FLOAT_TOLERANCE);
    }
    return Objects.deepEquals(one, other);
  }

  private static boolean isNear(double one, double other, double tolerance) {
    return Double.compare(one, other) == 0
        || Math.abs(one - other) < tolerance * Math.min(Math.abs(one), Math.abs(other));
  }
}
