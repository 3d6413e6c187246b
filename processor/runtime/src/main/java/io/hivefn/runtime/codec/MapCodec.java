package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.Elements;
import io.hivefn.runtime.column.RangeColumnReader;
import io.hivefn.runtime.common.LazyCopy;
import io.hivefn.runtime.common.UnhashedMap;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.ContainerPacker;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL map. */
final class MapCodec<K, V, M extends Map<? extends K, ? extends V>> extends Codec<M> {
  private static final String KEY = "the key of entry ";
  private static final String VALUE = "the value of entry ";

  private final Codec<K> key;
  private final Codec<V> value;
  private final Supplier<? extends M> factory;

  /** Whether the method asks for no particular class of map. */
  private final boolean isInterface;

  MapCodec(Codec<K> key, Codec<V> value, Supplier<? extends M> factory, boolean isInterface) {
    this.key = key;
    this.value = value;
    this.factory = factory;
    this.isInterface = isInterface;
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    if (given.kind() == SqlKind.MAP) {
      return Distance.plus(
          key.distanceFrom(given.parts.get(0), scope),
          value.distanceFrom(given.parts.get(1), scope));
    }
    return given.kind() == SqlKind.VOID ? 0 : Distance.REFUSED;
  }

  @Override
  public ValueReader<M> reader(ObjectInspector inspector, Scope scope) {

    if (!(inspector instanceof MapObjectInspector)) {
      return nothing();
    }
    MapObjectInspector map = (MapObjectInspector) inspector;
    ValueReader<K> keys = key.reader(map.getMapKeyObjectInspector(), scope);
    ValueReader<V> values = value.reader(map.getMapValueObjectInspector(), scope);
    return raw -> {
      Map<?, ?> source = map.getMap(raw);
      if (source == null) {
        return null;
      }
      List<@Nullable K> readKeys = new ArrayList<>(source.size());
      List<@Nullable V> readValues = new ArrayList<>(source.size());
      for (Map.Entry<?, ?> entry : source.entrySet()) {
        int index = readKeys.size();
        readKeys.add(read(keys, entry.getKey(), KEY, index));
        readValues.add(read(values, entry.getValue(), VALUE, index));
      }
      return mapOf(readKeys, readValues);
    };
  }

  private static <P> @Nullable P read(
      ValueReader<P> reader, @Nullable Object raw, String place, int index) {
    try {
      return reader.readNullable(raw);
    } catch (ValueException e) {
      throw e.within(place + (index + 1));
    }
  }

  @Override
  public ValueWriter<M> writer(Scope scope) {

    ValueWriter<K> keys = key.writer(scope);
    ValueWriter<V> values = value.writer(scope);
    if (!(keys.inspector() instanceof PrimitiveObjectInspector)) {
      throw new ValueException(
          "the keys of a map must be of a primitive type, not " + keys.inspector().getTypeName());
    }
    return ValueWriter.reusing(
        ObjectInspectorFactory.getStandardMapObjectInspector(keys.inspector(), values.inspector()),
        (map, spare) -> {
          // As a class, whose check is quicker than that of an interface.
          @SuppressWarnings("unchecked") // The spare is an earlier result.
          LinkedHashMap<Object, @Nullable Object> written =
              spare == null
                  ? new LinkedHashMap<>()
                  : (LinkedHashMap<Object, @Nullable Object>) spare;
          written.clear();
          map.forEach(
              (javaKey, javaValue) -> {
                Object writtenKey = write(keys, javaKey, KEY, written.size());
                if (writtenKey == null) {
                  throw nullKey();
                }
                written.put(writtenKey, write(values, javaValue, VALUE, written.size()));
              });
          requireDistinct(written.size() == map.size());
          return written;
        });
  }

  private static <P> @Nullable Object write(
      ValueWriter<P> writer, @Nullable P part, String place, int index) {
    try {
      return part == null ? null : writer.write(part, null);
    } catch (ValueException e) {
      throw e.within(place + (index + 1));
    }
  }

  @Override
  public ColumnWriter<M> columnWriter(Scope scope) {
    ColumnWriter<K> keys = key.columnWriter(scope);
    ColumnWriter<V> values = value.columnWriter(scope);
    return (cells, row, map) -> {
      int first = cells.setRange(row, map.size());
      int index = 0;
      for (Map.Entry<? extends K, ? extends V> entry : map.entrySet()) {
        write(keys, entry.getKey(), cells.part(0), first, KEY, index);
        if (cells.part(0).isNull(first + index)) {
          throw nullKey();
        }
        write(values, entry.getValue(), cells.part(1), first, VALUE, index++);
      }
      requireDistinct(cells.part(0).areDistinct(first, first + index));
    };
  }

  private static <P> void write(
      ColumnWriter<P> writer, @Nullable P part, Cells cells, int first, String place, int index) {
    try {
      writer.writeNullable(cells, first + index, part);
    } catch (ValueException e) {
      throw e.within(place + (index + 1));
    }
  }

  /** Hive drops such an entry on its way to a file, and Spark refuses it. */
  private static ValueException nullKey() {
    return new ValueException("a map has a null key, which SQL does not allow");
  }

  private static void requireDistinct(boolean keysAreDistinct) {
    if (!keysAreDistinct) {
      throw new ValueException("two keys of a map are the same value in SQL");
    }
  }

  @Override
  public ColumnReader<M> columnReader(SqlType given, Scope scope) {
    ColumnReader<K> keyColumn = key.columnReader(given.parts.get(0), scope);
    ColumnReader<V> valueColumn = value.columnReader(given.parts.get(1), scope);
    Elements<K> keys = new Elements<>(keyColumn, key.isImmutable(), KEY);
    Elements<V> values = new Elements<>(valueColumn, value.isImmutable(), VALUE);
    return new RangeColumnReader<M>(keyColumn, valueColumn) {
      @Override
      protected M convert(int start, int length) {
        return mapOf(keys.read(start, length, repeating), values.read(start, length, repeating));
      }
    };
  }

  @Override
  public @Nullable UnaryOperator<M> copier() {
    return key.isImmutable() && value.isImmutable() ? this::copyOf : null;
  }

  @SuppressWarnings("unchecked") // The wildcards stand for exactly K and V.
  private M copyOf(M original) {
    if (isInterface) {
      return (M) LazyCopy.of((Map<K, V>) original);
    }
    M copy = factory.get();
    ((Map<K, V>) copy).putAll(original);
    return copy;
  }

  @SuppressWarnings({
    "unchecked",
    "NullAway"
  }) // The map is new, so its wildcards stand for exactly K and V.
  private M mapOf(List<@Nullable K> keys, List<@Nullable V> values) {
    if (isInterface && key.isImmutable()) {
      return (M) new UnhashedMap<>(keys, values);
    }
    M map = factory.get();
    try {
      for (int i = 0; i < keys.size(); i++) {
        ((Map<K, V>) map).put(keys.get(i), values.get(i));
      }
    } catch (RuntimeException e) {
      throw new ValueException("the Java map refuses an entry, such as one with NULL: " + e, e);
    }
    return map;
  }

  @Override
  public Packer<M> packer(Scope scope, String place) {
    return new ContainerPacker<>(
        key.packer(scope, place), value.packer(scope, place), factory, place);
  }

  @Override
  public SqlKind kind() {
    return SqlKind.MAP;
  }

  @Override
  public String toString() {
    return "map<" + key + "," + value + ">";
  }
}
