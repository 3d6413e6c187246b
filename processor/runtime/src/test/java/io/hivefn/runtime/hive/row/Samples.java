package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.nested.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.hadoop.io.Text;

/** Random codecs, each with one of its values. */
final class Samples {
  record Sample<T>(Codec<T> codec, T value) {
    @Override
    public String toString() {
      return codec + ": " + show(value);
    }
  }

  private record Type<T>(Codec<T> codec, Arbitrary<T> values) {
    Arbitrary<Sample<?>> samples() {
      return values.map(value -> new Sample<>(codec, value));
    }

    Arbitrary<T> valuesOrNull() {
      return values.injectNull(0.2);
    }
  }

  private record Both<A, B>(A left, B right) {}

  /** Never empty, which a text file cannot tell from an empty array. */
  private static final Arbitrary<String> TEXT =
      Arbitraries.of("a", "Z", " ", "中", "😀", "é", "7", "'")
          .list()
          .ofMinSize(1)
          .ofMaxSize(6)
          .map(parts -> String.join("", parts));

  private static final Arbitrary<LocalDate> DATES =
      Arbitraries.integers().between(0, 3_652_000).map(LocalDate.of(1, 1, 1)::plusDays);

  private Samples() {}

  static Arbitrary<Sample<?>> nestedUpTo(int depth) {
    return types(depth).withoutEdgeCases().flatMap(Type::samples);
  }

  private static Arbitrary<Type<?>> types(int depth) {
    if (depth == 0) {
      return leaves();
    }
    Arbitrary<Type<?>> inner = types(depth - 1);
    return Arbitraries.oneOf(
        List.of(
            leaves(),
            inner.map(Samples::listOf),
            inner.map(Samples::mapOf),
            Combinators.combine(inner, inner).<Type<?>>as(Samples::structOf),
            Arbitraries.<Type<?>>of(
                new Type<>(
                    Codecs.<Long, long[]>array(Codecs.LONG, long.class),
                    Arbitraries.longs().array(long[].class).ofMinSize(1).ofMaxSize(3)),
                new Type<>(
                    Codecs.set(Codecs.INT),
                    listOf(new Type<>(Codecs.INT, Arbitraries.integers()))
                        .values()
                        .map(LinkedHashSet::new)))));
  }

  private static Arbitrary<Type<?>> leaves() {
    BigInteger digits38 = BigInteger.TEN.pow(38).subtract(BigInteger.ONE);
    return Arbitraries.of(
        new Type<>(Codecs.BOOLEAN, Arbitraries.of(false, true)),
        new Type<>(Codecs.BYTE, Arbitraries.bytes()),
        new Type<>(Codecs.SHORT, Arbitraries.shorts()),
        new Type<>(Codecs.INT, Arbitraries.integers()),
        new Type<>(Codecs.LONG, Arbitraries.longs()),
        new Type<>(Codecs.FLOAT, Arbitraries.floats()),
        new Type<>(Codecs.DOUBLE, Arbitraries.doubles().withSpecialValue(Double.NEGATIVE_INFINITY)),
        new Type<>(Codecs.STRING, TEXT),
        new Type<>(Codecs.TEXT, TEXT.map(Text::new)),
        new Type<>(
            Codecs.BINARY, Arbitraries.bytes().array(byte[].class).ofMinSize(1).ofMaxSize(9)),
        new Type<>(Codecs.enumeration(DayOfWeek.class), Arbitraries.of(DayOfWeek.class)),
        new Type<>(
            Codecs.decimal(38, 10),
            Arbitraries.bigIntegers()
                .between(digits38.negate(), digits38)
                .map(digits -> new BigDecimal(digits, 10))),
        new Type<>(Codecs.DATE, DATES),
        new Type<>(
            Codecs.TIMESTAMP,
            Combinators.combine(
                    DATES,
                    Arbitraries.longs().between(0, 86_399_999_999_999L).map(LocalTime::ofNanoOfDay))
                .as(LocalDateTime::of)));
  }

  private static <E> Type<List<E>> listOf(Type<E> element) {
    // A text file cannot tell [NULL] from NULL, so the first element is always there.
    return new Type<>(
        Codecs.list(element.codec()),
        Combinators.combine(element.values(), element.valuesOrNull().list().ofMaxSize(3))
            .as((first, rest) -> Stream.concat(Stream.of(first), rest.stream()).toList()));
  }

  private static <V> Type<Map<String, V>> mapOf(Type<V> value) {
    return new Type<>(
        Codecs.map(Codecs.STRING, value.codec()),
        Arbitraries.maps(TEXT, value.valuesOrNull()).ofMinSize(1).ofMaxSize(3));
  }

  private static <A, B> Type<Both<A, B>> structOf(Type<A> a, Type<B> b) {
    Field<Both<A, B>, A> left = Field.of("left", a.codec(), Both::left);
    Field<Both<A, B>, B> right = Field.of("right", b.codec(), Both::right);
    return new Type<>(
        Codecs.struct(
            Both.class, values -> new Both<>(left.in(values), right.in(values)), left, right),
        Combinators.combine(a.valuesOrNull(), b.valuesOrNull()).as(Both::new));
  }

  /** Text that is equal exactly for equal values. */
  static String show(Object value) {
    if (value instanceof Collection<?> items) {
      return items.stream().map(Samples::show).toList().toString();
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
