package io.hivefn.runtime.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Every Java type that can cross to and from SQL. Generated code composes these. */
public final class Types {
  public static final ValueType<Boolean> BOOLEAN =
      PrimitiveType.of(
          SqlKind.BOOLEAN, PrimitiveReader::asBoolean, BooleanWritable::new, Packers.BOOLEAN);
  public static final ValueType<Byte> BYTE =
      PrimitiveType.of(
          SqlKind.TINYINT,
          (reader, raw) -> (byte) reader.asLong(raw),
          ByteWritable::new,
          Packers.BYTE);
  public static final ValueType<Short> SHORT =
      PrimitiveType.of(
          SqlKind.SMALLINT,
          (reader, raw) -> (short) reader.asLong(raw),
          ShortWritable::new,
          Packers.SHORT);
  public static final ValueType<Integer> INT =
      PrimitiveType.of(
          SqlKind.INT, (reader, raw) -> (int) reader.asLong(raw), IntWritable::new, Packers.INT);
  public static final ValueType<Long> LONG =
      PrimitiveType.of(SqlKind.BIGINT, PrimitiveReader::asLong, LongWritable::new, Packers.LONG);
  public static final ValueType<Float> FLOAT =
      floating(SqlKind.FLOAT, Number::floatValue, FloatWritable::new, Packers.FLOAT);
  public static final ValueType<Double> DOUBLE =
      floating(SqlKind.DOUBLE, Number::doubleValue, DoubleWritable::new, Packers.DOUBLE);
  public static final ValueType<String> STRING =
      PrimitiveType.of(
          SqlKind.STRING,
          PrimitiveReader::asString,
          text -> new Text(text.getBytes(UTF_8)),
          Packers.STRING);
  public static final ValueType<Text> TEXT =
      PrimitiveType.of(
          SqlKind.STRING,
          (reader, raw) -> reader.asText(raw, new Text()),
          Text::new,
          Packers.TEXT.mutable());
  public static final ValueType<byte[]> BINARY =
      PrimitiveType.of(
          SqlKind.BINARY,
          (reader, raw) -> (byte[]) reader.asJava(raw),
          bytes -> new BytesWritable(bytes.clone()),
          Packers.BINARY.mutable());
  public static final ValueType<LocalDate> DATE = Temporals.dateType();
  public static final ValueType<LocalDateTime> TIMESTAMP = Temporals.timestampType();

  /** A decimal that is only read, and so may be of any precision and scale. */
  public static final ValueType<BigDecimal> DECIMAL =
      Decimals.type(38, 18, RoundingMode.UNNECESSARY);

  /** A Text that no user's code gets to change. */
  static final ValueType<Text> STRING_BYTES =
      PrimitiveType.of(
          SqlKind.STRING, (reader, raw) -> reader.asText(raw, new Text()), Text::new, Packers.TEXT);

  private Types() {}

  private static <T> ValueType<T> floating(
      SqlKind kind,
      Function<Number, T> narrow,
      ValueWriter.Conversion<T> writing,
      Packer<T> packer) {
    return PrimitiveType.of(
        kind,
        (reader, raw) -> {
          Object number = reader.parsed(raw, kind);
          return number == null ? null : narrow.apply((Number) number);
        },
        writing,
        packer);
  }

  public static ValueType<BigDecimal> decimal(int precision, int scale) {
    return Decimals.type(precision, scale, RoundingMode.HALF_UP);
  }

  public static ValueType<Pattern> pattern() {
    return new PatternType();
  }

  public static <E extends Enum<E>> ValueType<E> enumeration(Class<E> type) {
    return new EnumType<>(type);
  }

  public static <E> ValueType<List<E>> list(ValueType<E> element) {
    return new SequenceType<>(
        element,
        elements -> elements,
        list -> list,
        ContainerPacker.ofCollections(element, ArrayList::new));
  }

  public static <E> ValueType<Set<E>> set(ValueType<E> element) {
    return new SequenceType<>(
        element,
        LinkedHashSet::new,
        set -> set,
        ContainerPacker.ofCollections(element, LinkedHashSet::new));
  }

  /** Any other collection; the factory makes an empty one. */
  @SuppressWarnings("unchecked") // The collection is new, so its wildcard stands for exactly E.
  public static <E, C extends Collection<? extends E>> ValueType<C> collection(
      ValueType<E> element, Supplier<? extends C> factory) {
    return new SequenceType<>(
        element,
        elements -> {
          C collection = factory.get();
          ((Collection<E>) collection).addAll(elements);
          return collection;
        },
        collection -> collection,
        ContainerPacker.ofCollections(element, factory));
  }

  /** The array type {@code A}, whose component is of the given class. */
  @SuppressWarnings("unchecked") // No bound can tie a primitive array to its element's box.
  public static <E, A> ValueType<A> array(ValueType<E> element, Class<?> component) {
    return new SequenceType<>(
        element,
        elements -> (A) JavaArrays.from(elements, component),
        array -> (List<E>) JavaArrays.asList(array),
        (scope, place) -> new ArrayPacker<>(element.packer(scope, place), component));
  }

  public static <K, V> ValueType<Map<K, V>> map(ValueType<K> key, ValueType<V> value) {
    return new MapType<>(key, value, LinkedHashMap::new);
  }

  /** Any other map; the factory makes an empty one. */
  public static <K, V, M extends Map<? extends K, ? extends V>> ValueType<M> map(
      ValueType<K> key, ValueType<V> value, Supplier<? extends M> factory) {
    return new MapType<>(key, value, factory);
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <S> ValueType<S> struct(
      Class<?> type, UserFunction<FieldValues, S> constructor, Field<S, ?>... fields) {
    return new StructType<>(type, constructor, Arrays.asList(fields));
  }

  /** A state, or a struct in one, whose constructor runs before its fields get their values. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <S> ValueType<S> stateStruct(
      Class<?> type, Callable<S> constructor, Field<S, ?>... fields) {
    return new StateStructType<>(type, constructor, Arrays.asList(fields));
  }

  /** A struct that is only ever written, and so needs no constructor. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static <S> ValueType<S> resultStruct(Field<S, ?>... fields) {
    return struct(
        Object.class,
        values -> {
          throw new UnsupportedOperationException("A result is never read");
        },
        fields);
  }

  @SuppressWarnings("unchecked") // O is Optional<T>, with or without a wildcard.
  public static <T, O extends Optional<? extends T>> ValueType<O> optional(ValueType<T> value) {
    return new WrapperType<>(
        value, present -> (O) Optional.of(present), optional -> optional.orElse(null));
  }

  /** A type variable that is bounded by Comparable. */
  public static ValueType<SqlValue> comparable(String name) {
    return new VariableType(name);
  }

  /** A type variable without a bound. */
  public static ValueType<Object> variable(String name) {
    return new WrapperType<>(comparable(name), value -> value, value -> (SqlValue) value);
  }

  public static <T, U> ValueType<T> prepared(ValueType<U> argument, UserFunction<U, T> loader) {
    return new PreparedType<>(argument, scope -> loader, PreparedType.CACHED_VALUES);
  }

  /** A file named in any way. The owner is the class that declares the loader. */
  public static <T> ValueType<T> file(
      Class<?> owner, UserFunction<@Nullable InputStream, T> loader) {
    return new FileType<>(owner, loader, false);
  }

  /** A file that must come from ADD FILE or USING FILE. */
  public static <T> ValueType<T> addedFile(
      Class<?> owner, UserFunction<@Nullable InputStream, T> loader) {
    return new FileType<>(owner, loader, true);
  }
}
