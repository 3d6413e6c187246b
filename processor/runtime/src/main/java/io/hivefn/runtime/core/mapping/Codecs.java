package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.codec.BinaryCodec;
import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ConvertedCodec;
import io.hivefn.runtime.core.codec.DecimalCodec;
import io.hivefn.runtime.core.codec.FloatingCodec;
import io.hivefn.runtime.core.codec.IntegerCodec;
import io.hivefn.runtime.core.codec.StringCodec;
import io.hivefn.runtime.core.codec.TextCodec;
import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.codec.WrapperCodec;
import io.hivefn.runtime.core.collection.LazyCopy;
import io.hivefn.runtime.core.nested.ArrayCodec;
import io.hivefn.runtime.core.nested.Field;
import io.hivefn.runtime.core.nested.FieldSink;
import io.hivefn.runtime.core.nested.FieldValues;
import io.hivefn.runtime.core.nested.MapCodec;
import io.hivefn.runtime.core.nested.SequenceCodec;
import io.hivefn.runtime.core.nested.StateStructCodec;
import io.hivefn.runtime.core.nested.StructCodec;
import io.hivefn.runtime.core.partial.ContainerPacker;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.SqlValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Every Java type that can cross to and from SQL. Generated code composes these. */
public final class Codecs {
  /** A computed result gives a Long for any integer. */
  private static final ToLongFunction<Number> WIDEN = Number::longValue;

  public static final Codec<Boolean> BOOLEAN =
      new IntegerCodec<>(SqlKind.BOOLEAN, number -> number != 0, truth -> truth ? 1 : 0);
  public static final Codec<Byte> BYTE =
      new IntegerCodec<>(SqlKind.TINYINT, value -> (byte) value, WIDEN);
  public static final Codec<Short> SHORT =
      new IntegerCodec<>(SqlKind.SMALLINT, value -> (short) value, WIDEN);
  public static final Codec<Integer> INT =
      new IntegerCodec<>(SqlKind.INT, value -> (int) value, WIDEN);
  public static final Codec<Long> LONG = new IntegerCodec<>(SqlKind.BIGINT, value -> value, WIDEN);
  public static final Codec<Float> FLOAT = new FloatingCodec<>(SqlKind.FLOAT, Number::floatValue);
  public static final Codec<Double> DOUBLE =
      new FloatingCodec<>(SqlKind.DOUBLE, Number::doubleValue);
  public static final Codec<String> STRING = new StringCodec(SqlType.of(SqlKind.STRING));
  public static final Codec<Text> TEXT = new TextCodec(true);
  public static final Codec<byte[]> BINARY = new BinaryCodec();
  public static final Codec<LocalDate> DATE = TimeCodecs.DATE;
  public static final Codec<LocalDateTime> TIMESTAMP = TimeCodecs.TIMESTAMP;

  /** A decimal that is only read, and so may be of any precision and scale. */
  public static final Codec<BigDecimal> DECIMAL =
      new DecimalCodec(38, 18, RoundingMode.UNNECESSARY);

  public static final Codec<Duration> DURATION = TimeCodecs.DURATION;
  public static final Codec<Period> PERIOD = TimeCodecs.PERIOD;
  public static final Codec<Instant> INSTANT = TimeCodecs.INSTANT;
  public static final Codec<java.util.UUID> UUID =
      new WrapperCodec<>(STRING, JdkTypes::uuid, Object::toString);
  public static final Codec<BigInteger> BIG_INTEGER =
      new WrapperCodec<>(decimal(38, 0), JdkTypes::whole, BigDecimal::new);
  public static final Codec<java.sql.Date> SQL_DATE =
      converted(DATE, JdkTypes::sqlDate, java.sql.Date::toLocalDate);
  public static final Codec<java.sql.Timestamp> SQL_TIMESTAMP =
      converted(TIMESTAMP, JdkTypes::sqlTimestamp, java.sql.Timestamp::toLocalDateTime);
  public static final Codec<OptionalInt> OPTIONAL_INT =
      new WrapperCodec<>(
          INT, OptionalInt::of, value -> value.isPresent() ? value.getAsInt() : null);
  public static final Codec<OptionalLong> OPTIONAL_LONG =
      new WrapperCodec<>(
          LONG, OptionalLong::of, value -> value.isPresent() ? value.getAsLong() : null);
  public static final Codec<OptionalDouble> OPTIONAL_DOUBLE =
      new WrapperCodec<>(
          DOUBLE, OptionalDouble::of, value -> value.isPresent() ? value.getAsDouble() : null);
  public static final Codec<Object> OBJECT = new ObjectCodec();

  private Codecs() {}

  /** One of the user's own types. A direction that is never used is null. */
  public static <T, U> Codec<T> converted(
      Codec<U> underlying,
      @Nullable UserFunction<U, T> fromSql,
      @Nullable UserFunction<T, U> toSql) {
    return new ConvertedCodec<>(underlying, fromSql, toSql);
  }

  /** A decimal of the type of the argument at an index, or of the widest from there on. */
  public static Codec<BigDecimal> decimalLike(int index, boolean varargs) {
    return new DecimalLikeCodec(index, varargs);
  }

  public static Codec<BigDecimal> decimal(int precision, int scale) {
    return new DecimalCodec(precision, scale, RoundingMode.HALF_UP);
  }

  public static <E extends Enum<E>> Codec<E> enumeration(Class<E> type) {
    return new EnumCodec<>(type);
  }

  /** For a parameter, which gets a list. */
  @SuppressWarnings("unchecked") // A list is one, and nothing is written.
  public static <E, I extends Iterable<? extends E>> Codec<I> iterable(Codec<E> element) {
    return (Codec<I>) (Codec<?>) list(element);
  }

  public static <E> Codec<List<E>> list(Codec<E> element) {
    return new SequenceCodec<E, List<E>>(
        element,
        SequenceCodec::changeable,
        list -> list,
        LazyCopy::of,
        packers(element, ArrayList::new));
  }

  public static <E> Codec<Set<E>> set(Codec<E> element) {
    return new SequenceCodec<E, Set<E>>(
        element,
        LinkedHashSet::new,
        set -> set,
        LazyCopy::of,
        packers(element, LinkedHashSet::new));
  }

  /** Any other collection; the factory makes an empty one. */
  @SuppressWarnings("unchecked") // The collection is new, so its wildcard stands for exactly E.
  public static <E, C extends Collection<? extends E>> Codec<C> collection(
      Codec<E> element, Supplier<? extends C> factory) {
    Function<Collection<? extends E>, C> filled =
        elements -> {
          C collection = factory.get();
          ((Collection<E>) collection).addAll(elements);
          return collection;
        };
    return new SequenceCodec<E, C>(
        element, filled::apply, collection -> collection, filled::apply, packers(element, factory));
  }

  /** The array type {@code A}, whose component is of the given class. */
  public static <E, A> Codec<A> array(Codec<E> element, Class<?> component) {
    return new ArrayCodec<>(element, component);
  }

  public static <K, V> Codec<Map<K, V>> map(Codec<K> key, Codec<V> value) {
    return new MapCodec<K, V, Map<K, V>>(key, value, LinkedHashMap::new, true);
  }

  /** Any other map; the factory makes an empty one. */
  public static <K, V, M extends Map<? extends K, ? extends V>> Codec<M> map(
      Codec<K> key, Codec<V> value, Supplier<? extends M> factory) {
    return new MapCodec<>(key, value, factory, false);
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <S> Codec<S> struct(
      Class<?> type, UserFunction<FieldValues, S> constructor, Field<S, ?>... fields) {
    return new StructCodec<>(type, constructor, Arrays.asList(fields));
  }

  /** A state, or a struct in one, whose constructor runs before its fields get their values. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <S> Codec<S> state(
      Class<?> type, @Nullable Callable<S> constructor, Field<S, ?>... fields) {
    return new StateStructCodec<>(type, constructor, Arrays.asList(fields));
  }

  /** A struct that is only ever written, and so needs no constructor. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <S> Codec<S> resultStruct(
      UserFunction.Action<S, FieldSink> filler, Field<S, ?>... fields) {
    return new StructCodec<>(Object.class, none -> null, filler, Arrays.asList(fields));
  }

  @SuppressWarnings("unchecked") // O is Optional<T>, with or without a wildcard.
  public static <T, O extends Optional<? extends T>> Codec<O> optional(Codec<T> value) {
    return new WrapperCodec<>(
        value, present -> (O) Optional.of(present), optional -> optional.orElse(null));
  }

  /** A type variable that is bounded by Comparable. */
  public static Codec<SqlValue> comparable(String name) {
    return new VariableCodec(name);
  }

  /** A type variable without a bound. */
  @SuppressWarnings("unchecked") // A method can only give back the values that it got.
  public static Codec<Object> variable(String name) {
    return (Codec<Object>) (Codec<?>) comparable(name);
  }

  private static <E, C> BiFunction<CallContext, String, Packer<C>> packers(
      Codec<E> element, Supplier<? extends C> usual) {
    return (context, place) ->
        new ContainerPacker<E, Object, C>(element.packer(context, place), null, usual, place);
  }
}
