package ports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ten of Hive's own functions, written anew from what they do. */
class Ports {
  @HiveFunction
  static int portFindInSet(String item, String list) {
    return Arrays.asList(list.split(",", -1)).indexOf(item) + 1;
  }

  @HiveFunction
  static String portReverse(String text) {
    return new StringBuilder(text).reverse().toString();
  }

  @HiveFunction
  static @Nullable Long portFactorial(int n) {
    if (n < 0 || n > 20) {
      return null;
    }
    long product = 1;
    for (int factor = 2; factor <= n; factor++) {
      product *= factor;
    }
    return (long) product;
  }

  @HiveFunction
  static String portLastDay(LocalDate day) {
    return day.withDayOfMonth(day.getMonth().length(day.isLeapYear())).toString();
  }

  @HiveFunction
  static <T> boolean portArrayContains(@Nullable List<T> items, @Nullable T item) {
    return items != null && item != null && items.contains(item);
  }

  @HiveFunction
  static void portSum(Sum sum, long value) {
    sum.total += value;
    sum.seen = true;
  }

  static class Sum {
    long total;
    boolean seen;

    void merge(Sum other) {
      total += other.total;
    }

    @Nullable Long result() {
      return seen ? total : null;
    }
  }

  @HiveFunction
  static void portMax(Max max, String text) {
    if (max.text == null || Arrays.compareUnsigned(text.getBytes(UTF_8), max.text.getBytes(UTF_8)) > 0) {
      max.text = text;
    }
  }

  static class Max {
    @Nullable String text;

    void merge(Max other) {
      portMax(this, other.text);
    }

    @Nullable String result() {
      return text;
    }
  }

  @HiveFunction
  @Example(sql = "SELECT port_percentile(x, 0.25) FROM (SELECT explode(array(1, 5, 9)) AS x) t", result = "3.0")
  static void portPercentile(Counts counts, long value, double share) {
    counts.byValue.merge(value, 1L, Long::sum);
  }

  static class Counts {
    final double share;
    final TreeMap<Long, Long> byValue = new TreeMap<>();

    Counts(double share) {
      this.share = share;
    }

    void merge(Counts other) {
      other.byValue.forEach((value, count) -> byValue.merge(value, count, Long::sum));
    }

    @Nullable Double result() {
      if (byValue.isEmpty()) {
        return null;
      }
      double rank = share * (byValue.values().stream().mapToLong(count -> count).sum() - 1);
      long below = at((long) Math.floor(rank));
      long above = at((long) Math.ceil(rank));
      return below == above ? below : (Math.ceil(rank) - rank) * below + (rank - Math.floor(rank)) * above;
    }

    private long at(long rank) {
      long passed = 0;
      for (Map.Entry<Long, Long> entry : byValue.entrySet()) {
        passed += entry.getValue();
        if (passed > rank) {
          return entry.getKey();
        }
      }
      throw new IllegalStateException();
    }
  }

  record Placed<T>(int pos, @Nullable T val) {}

  @HiveFunction
  static <T> Stream<Placed<T>> portPosexplode(List<T> items) {
    return IntStream.range(0, items.size()).mapToObj(i -> new Placed<>(i, items.get(i)));
  }

  @HiveFunction
  static <K, V> Stream<Map.Entry<K, V>> portExplode(Map<K, V> map) {
    return map.entrySet().stream();
  }
}
