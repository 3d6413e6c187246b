package io.hivefn.conformance;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.Decimal;
import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.ResultType;
import io.hivefn.TypeOf;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions of any value, and with computed types. */
@SuppressWarnings("UnusedVariable") // Some arguments are there for their types, or as options.
public final class AnyValues {
  private AnyValues() {}

  /** The Java classes in which a value arrives. */
  @HiveFunction
  static String javaOf(@Nullable Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().map(AnyValues::javaOf).collect(joining(";", "(", ")"));
    }
    if (value instanceof Map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(entry -> javaOf(entry.getKey()) + "=" + javaOf(entry.getValue()))
              .collect(joining(";", "(", ")"));
    }
    return value == null
        ? "none"
        : value.getClass().getSimpleName()
            + ":"
            + (value instanceof byte[] ? Array.getLength(value) : value);
  }

  @HiveFunction
  static String spelled(@TypeOf("value") String type, @Nullable @Default("NULL") Object value) {
    return type;
  }

  @HiveFunction
  static String allSpelled(@TypeOf("values") List<String> types, @Nullable Object... values) {
    return String.join(" ", types);
  }

  @HiveFunction
  @ResultType("ownType")
  static Object itself(Object value) {
    return value;
  }

  static String ownType(@TypeOf("value") String type) {
    return type;
  }

  @HiveFunction
  @ResultType("givenType")
  static Object asType(Object value, String type) {
    return value;
  }

  static String givenType(String type) {
    return type;
  }

  @HiveFunction
  @ResultType("columnsNamed")
  static Stream<Object[]> columnsOf(Map<String, Long> map, String... keys) {
    return Stream.<Object[]>of(Arrays.stream(keys).map(map::get).toArray());
  }

  static String columnsNamed(String... keys) {
    return Arrays.stream(keys).map(key -> key + ":bigint").collect(joining(",", "struct<", ">"));
  }

  @HiveFunction
  @ResultType("givenType")
  static Stream<Object> rowAs(Object value, String type) {
    return Stream.of(value);
  }

  /** The value that came with the least key. */
  @HiveFunction
  @ResultType("ownType")
  static void valueOfLeast(Least least, @Nullable Object value, long key) {
    if (key < least.key) {
      least.key = key;
      least.value = value;
    }
  }

  static final class Least {
    long key = Long.MAX_VALUE;
    @Nullable Object value;

    void merge(Least other) {
      valueOfLeast(this, other.value, other.key);
    }

    @Nullable Object result() {
      return value;
    }
  }

  @HiveFunction
  @Decimal(like = "amount")
  static BigDecimal magnitude(BigDecimal amount) {
    return amount.abs();
  }

  @HiveFunction
  @Decimal(like = "amounts")
  static List<BigDecimal> thirds(BigDecimal... amounts) {
    return Arrays.stream(amounts)
        .map(amount -> amount.divide(BigDecimal.valueOf(3), MathContext.DECIMAL64))
        .collect(toList());
  }

  @HiveFunction
  static String nearest(Object value) {
    return "object";
  }

  @HiveFunction
  static <T> String nearest(List<T> values) {
    return "variable";
  }

  @HiveFunction
  static String nearest(long value) {
    return "long";
  }

  @HiveFunction
  static <T> @Nullable T eitherOf(
      @Nullable Object test, Supplier<@Nullable T> present, Supplier<@Nullable T> absent) {
    return test != null ? present.get() : absent.get();
  }

  @HiveFunction
  @SafeVarargs
  static @Nullable Long firstPresent(Supplier<@Nullable Long>... values) {
    for (Supplier<@Nullable Long> each : values) {
      Long value = each.get();
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  @HiveFunction
  static @Nullable String attempt(Supplier<@Nullable String> risky, String other) {
    try {
      return risky.get();
    } catch (RuntimeException e) {
      return other;
    }
  }

  @HiveFunction(lenient = true)
  static long looseSum(long a, int b) {
    return a + b;
  }

  @HiveFunction(lenient = true)
  static String looseText(
      @Nullable Byte tiny, @Nullable Float real, @Nullable BigDecimal exact, List<Long> many) {
    return tiny + " " + real + " " + exact + " " + many.size() + many.get(0);
  }
}
