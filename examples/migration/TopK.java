import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.ResultType;
import io.hivefn.State;
import io.hivefn.TypeOf;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table function that passes its other arguments through as columns. */
public final class TopK {
  private TopK() {}

  /** For each run of rows with one key, the columns of the k with the highest scores. */
  @HiveFunction
  @ResultType("sameColumns")
  @Example(
      sql =
          "SELECT each_top_k(1, k, n, array(n), k) FROM (SELECT stack(3, 'a', 1, 'a', 2, 'b', 3) AS (k, n)) t",
      result = "[2]\ta\n[3]\tb")
  public static Stream<Object[]> eachTopK(
      @State Best best, int k, String key, double score, @Nullable Object... columns) {
    Stream<Object[]> ended = key.equals(best.key) ? Stream.empty() : best.finish();
    best.key = key;
    best.rows.add(new Scored(score, columns));
    if (best.rows.size() > k) {
      best.rows.remove();
    }
    return ended;
  }

  static String sameColumns(@TypeOf("columns") List<String> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> "c" + i + ":" + types.get(i))
        .collect(Collectors.joining(",", "struct<", ">"));
  }

  static final class Best {
    final PriorityQueue<Scored> rows = new PriorityQueue<>(Comparator.comparing(row -> row.score));
    @Nullable String key;

    Stream<Object[]> finish() {
      List<Object[]> bestFirst = new ArrayList<>();
      while (!rows.isEmpty()) {
        bestFirst.add(0, rows.remove().columns);
      }
      return bestFirst.stream();
    }
  }

  static final class Scored {
    final double score;
    final @Nullable Object[] columns;

    Scored(double score, @Nullable Object[] columns) {
      this.score = score;
      this.columns = columns;
    }
  }
}
