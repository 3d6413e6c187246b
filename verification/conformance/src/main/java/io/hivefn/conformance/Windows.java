package io.hivefn.conformance;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Window functions. */
public final class Windows {
  private Windows() {}

  /** Numbers the rows. */
  @HiveFunction(window = true)
  static int lineNo(@State RowStates.Total rows) {
    return (int) ++rows.sum;
  }

  @HiveFunction(window = true)
  @Example(
      sql =
          "SELECT balance(x) OVER (ORDER BY x DESC) AS b FROM (SELECT explode(array(1, 2)) AS x) t ORDER BY b",
      result = "2\n3")
  static long balance(@State RowStates.Total total, long value, @Default("1") int factor) {
    total.sum = Math.addExact(total.sum, value * factor);
    return total.sum;
  }

  @HiveFunction(window = true)
  static String balance(@State StringBuilder all, String text) {
    return all.append(text).toString();
  }

  static final class Last<T> {
    @Nullable T value;
  }

  @HiveFunction(window = true)
  static <T> @Nullable T filled(@State Last<T> last, @Nullable T value) {
    if (value != null) {
      last.value = value;
    }
    return last.value;
  }

  static final class Trail {
    final ArrayDeque<Text> texts = new ArrayDeque<>();
    final int length;

    Trail(int length) {
      this.length = length;
    }
  }

  /** The last so many texts. */
  @HiveFunction(window = true)
  static List<Text> trail(@State Trail trail, Text text, int length) {
    trail.texts.add(text);
    if (trail.texts.size() > trail.length) {
      trail.texts.remove();
    }
    return new ArrayList<>(trail.texts);
  }

  @HiveFunction(window = true)
  static long listedSoFar(
      @State RowStates.Total total,
      String word,
      @Prepared(value = "readList", in = Lists.class) Set<String> list) {
    total.sum += list.contains(word) ? 1 : 0;
    return total.sum;
  }

  /** Its state must be closed. */
  @HiveFunction(window = true)
  static boolean sunkInOrder(@State RowStates.Sink sink, long value) {
    return RowStates.sunk(sink, value);
  }
}
