package io.hivefn.conformance.property;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.type.Field;
import io.hivefn.runtime.type.Types;
import io.hivefn.runtime.type.ValueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;

/** Random mapped types, each with a supply of its values. */
final class RandomValues {
  record Sample<T>(ValueType<T> type, Supplier<T> values) {}

  private record Both<A, B>(A left, B right) {}

  private final Random random;

  RandomValues(Random random) {
    this.random = random;
  }

  Sample<?> any(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(7)) {
      case 1 -> listOf(any(depth - 1));
      case 2 -> mapOf(any(depth - 1));
      case 3 -> structOf(any(depth - 1), any(depth - 1));
      case 4 ->
          new Sample<>(
              Types.<Long, long[]>array(Types.LONG, long.class),
              () -> random.longs(random.nextInt(4)).toArray());
      case 5 ->
          new Sample<>(
              Types.set(Types.INT),
              () ->
                  new LinkedHashSet<>(
                      Arrays.asList(random.nextInt(3), orNull(random::nextInt), 1)));
      default -> leaf();
    };
  }

  private Sample<?> leaf() {
    List<Sample<?>> leaves =
        List.of(
            new Sample<>(Types.BOOLEAN, random::nextBoolean),
            new Sample<>(Types.BYTE, () -> (byte) random.nextInt()),
            new Sample<>(Types.SHORT, () -> (short) random.nextInt()),
            new Sample<>(Types.INT, random::nextInt),
            new Sample<>(Types.LONG, random::nextLong),
            new Sample<>(Types.FLOAT, () -> (float) random.nextGaussian()),
            new Sample<>(
                Types.DOUBLE,
                () ->
                    random.nextInt(9) == 0
                        ? Double.NEGATIVE_INFINITY
                        : random.nextGaussian() * 1e20),
            new Sample<>(Types.STRING, this::text),
            new Sample<>(Types.TEXT, () -> new Text(text())),
            new Sample<>(
                Types.BINARY,
                () ->
                    Arrays.copyOf(
                        BigInteger.valueOf(random.nextLong()).toByteArray(),
                        1 + random.nextInt(9))),
            new Sample<>(
                Types.enumeration(DayOfWeek.class), () -> DayOfWeek.of(1 + random.nextInt(7))),
            new Sample<>(
                Types.decimal(38, 10),
                () -> new BigDecimal(new BigInteger(random.nextInt(126), random), 10).negate()),
            new Sample<>(Types.DATE, this::date),
            new Sample<>(
                Types.TIMESTAMP,
                () -> date().atStartOfDay().plusNanos(random.nextLong(86_400_000_000_000L))));
    return leaves.get(random.nextInt(leaves.size()));
  }

  /** Never empty, which a text file cannot tell from an empty array. */
  String text() {
    String[] parts = {"a", "Z", " ", "中", "😀", "é", "7", "'"};
    return random
        .ints(1 + random.nextInt(6), 0, parts.length)
        .mapToObj(i -> parts[i])
        .collect(joining());
  }

  private LocalDate date() {
    return LocalDate.of(1, 1, 1).plusDays(random.nextInt(3_652_000));
  }

  private <T> T orNull(Supplier<T> values) {
    return random.nextInt(5) == 0 ? null : values.get();
  }

  private <T> List<T> some(Supplier<T> values) {
    return Stream.generate(() -> orNull(values)).limit(1 + random.nextInt(3)).collect(toList());
  }

  private <E> Sample<List<E>> listOf(Sample<E> element) {
    // A text file cannot tell [NULL] from NULL, so the first element is always there.
    return new Sample<>(
        Types.list(element.type()),
        () ->
            Stream.concat(Stream.of(element.values().get()), some(element.values()).stream())
                .collect(toList()));
  }

  private <V> Sample<Map<String, V>> mapOf(Sample<V> value) {
    return new Sample<>(
        Types.map(Types.STRING, value.type()),
        () -> {
          Map<String, V> map = new LinkedHashMap<>();
          some(value.values()).forEach(each -> map.put(text(), each));
          return map;
        });
  }

  private <A, B> Sample<Both<A, B>> structOf(Sample<A> a, Sample<B> b) {
    Field<Both<A, B>, A> left = Field.of("left", a.type(), Both::left);
    Field<Both<A, B>, B> right = Field.of("right", b.type(), Both::right);
    return new Sample<>(
        Types.struct(
            Both.class, values -> new Both<>(left.in(values), right.in(values)), left, right),
        () -> new Both<>(orNull(a.values()), orNull(b.values())));
  }

  /** Text that is equal exactly for equal values. */
  static String show(Object value) {
    if (value instanceof Collection<?> items) {
      return items.stream().map(RandomValues::show).toList().toString();
    } else if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> entry.getKey() + "=" + show(entry.getValue()))
          .sorted()
          .toList()
          .toString();
    } else if (value instanceof Both<?, ?> both) {
      return "(" + show(both.left()) + ", " + show(both.right()) + ")";
    } else if (value instanceof BigDecimal decimal) {
      return decimal.stripTrailingZeros().toString();
    }
    return Arrays.deepToString(new Object[] {value});
  }
}
