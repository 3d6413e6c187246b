package io.hivefn.benchmarks;

import io.hivefn.Decimal;
import io.hivefn.Default;
import io.hivefn.FromSql;
import io.hivefn.HiveFunction;
import io.hivefn.ResultType;
import io.hivefn.Setting;
import io.hivefn.State;
import io.hivefn.ToSql;
import io.hivefn.TypeOf;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A case for each family of types and each feature, as hivefn's users write it. */
@SuppressWarnings("UnusedVariable") // A type is an option.
public final class GeneratedTypes {
  private GeneratedTypes() {}

  @HiveFunction
  static LocalDate dayAfter(LocalDate day) {
    return day.plusDays(1);
  }

  @HiveFunction
  static LocalDateTime hourAfter(LocalDateTime time) {
    return time.plusHours(1);
  }

  @HiveFunction
  @Decimal(precision = 13, scale = 2)
  static BigDecimal addDecimals(BigDecimal a, BigDecimal b) {
    return a.add(b);
  }

  @HiveFunction
  @Decimal(precision = 19, scale = 2)
  static BigDecimal addLongDecimals(BigDecimal a, BigDecimal b) {
    return a.add(b);
  }

  @HiveFunction
  static double rootOf(double value) {
    return Math.sqrt(value);
  }

  @HiveFunction
  static boolean hasLong(long[] values, long wanted) {
    for (long value : values) {
      if (value == wanted) {
        return true;
      }
    }
    return false;
  }

  @HiveFunction
  static long[] negated(long[] values) {
    Arrays.setAll(values, i -> -values[i]);
    return values;
  }

  @HiveFunction
  static boolean hasString(List<String> values, String wanted) {
    return values.contains(wanted);
  }

  @HiveFunction
  static @Nullable String lookUp(Map<String, String> map, String key) {
    return map.get(key);
  }

  @HiveFunction
  static Map<String, Long> pairMap(long a, long b) {
    Map<String, Long> map = new LinkedHashMap<>();
    map.put("a", a);
    map.put("b", b);
    return map;
  }

  static final class Point {
    final long x;
    final long y;

    Point(long x, long y) {
      this.x = x;
      this.y = y;
    }
  }

  @HiveFunction
  static long area(Point corner) {
    return corner.x * corner.y;
  }

  @HiveFunction
  static Point pointAt(long x, long y) {
    return new Point(x, y);
  }

  @HiveFunction
  static long addAll(long... values) {
    long sum = 0;
    for (long value : values) {
      sum += value;
    }
    return sum;
  }

  @HiveFunction
  static <T extends Comparable<T>> T larger(T a, T b) {
    return a.compareTo(b) >= 0 ? a : b;
  }

  static final class Cents {
    final long amount;

    Cents(long amount) {
      this.amount = amount;
    }

    @FromSql
    static Cents of(long amount) {
      return new Cents(amount);
    }

    @ToSql
    static long amountOf(Cents cents) {
      return cents.amount;
    }
  }

  @HiveFunction
  static Cents addCents(Cents a, Cents b) {
    return new Cents(a.amount + b.amount);
  }

  @HiveFunction
  static boolean isAmong(long value, Set<Long> constants) {
    return constants.contains(value);
  }

  static final class Total {
    long sum;
  }

  @HiveFunction
  static long runningTotal(@State Total total, long value) {
    total.sum += value;
    return total.sum;
  }

  @HiveFunction
  static long timesSetting(long value, @Setting("benchmark.factor") @Default("3") long factor) {
    return value * factor;
  }

  @HiveFunction
  static @Nullable Long firstOrSecond(Supplier<@Nullable Long> a, Supplier<@Nullable Long> b) {
    Long first = a.get();
    return first != null ? first : b.get();
  }

  @HiveFunction(lenient = true)
  static long addLoosely(long a, long b) {
    return a + b;
  }

  @HiveFunction
  @ResultType("typeOfFirst")
  static Object firstOfAny(Object a, Object b) {
    return a;
  }

  static String typeOfFirst(@TypeOf("a") String type) {
    return type;
  }

  @HiveFunction
  static boolean matchesRule(String text, Pattern rule) {
    return rule.matcher(text).lookingAt();
  }

  /** A state that can grow and stays small. */
  @HiveFunction
  static void distinctLongs(Seen seen, long value) {
    seen.values.add(value);
  }

  static final class Seen {
    final Set<Long> values = new HashSet<>();

    void merge(Seen other) {
      values.addAll(other.values);
    }

    Set<Long> result() {
      return values;
    }
  }
}
