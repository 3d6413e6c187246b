package io.hivefn.runtime.type;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL map. In the shuffle it is an array of entries, which keeps its order and any key. */
final class MapType<K, V, M extends Map<? extends K, ? extends V>> extends ValueType<M> {
  private final ValueType<K> key;
  private final ValueType<V> value;
  private final Supplier<? extends M> factory;

  MapType(ValueType<K> key, ValueType<V> value, Supplier<? extends M> factory) {
    this.key = key;
    this.value = value;
    this.factory = factory;
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    if (given.kind() == SqlKind.MAP) {
      return plus(
          key.distanceFrom(given.parts.get(0), scope),
          value.distanceFrom(given.parts.get(1), scope));
    }
    return given.kind() == SqlKind.VOID ? 0 : REFUSED;
  }

  @Override
  public ValueReader<M> reader(ObjectInspector inspector, Scope scope) {
    if (scope.isShuffle()) {
      return asEntries().reader(inspector, scope);
    }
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
      M result = factory.get();
      for (Map.Entry<?, ?> entry : source.entrySet()) {
        put(result, keys.readNullable(entry.getKey()), values.readNullable(entry.getValue()));
      }
      return result;
    };
  }

  @Override
  public ValueWriter<M> writer(Scope scope) {
    if (scope.isShuffle()) {
      return asEntries().writer(scope);
    }
    ValueWriter<K> keys = key.writer(scope);
    ValueWriter<V> values = value.writer(scope);
    if (!(keys.inspector() instanceof PrimitiveObjectInspector)) {
      throw new ValueException(
          "the keys of a map must be of a primitive type, not " + keys.inspector().getTypeName());
    }
    return new ValueWriter<>(
        ObjectInspectorFactory.getStandardMapObjectInspector(keys.inspector(), values.inspector()),
        map -> {
          Map<Object, @Nullable Object> written = new LinkedHashMap<>();
          for (Map.Entry<? extends K, ? extends V> entry : map.entrySet()) {
            Object writtenKey = keys.write(entry.getKey());
            if (writtenKey == null) {
              // Hive drops such an entry on its way to a file, and Spark refuses it.
              throw new ValueException("a map has a null key, which SQL does not allow");
            }
            written.put(writtenKey, values.write(entry.getValue()));
          }
          if (written.size() < map.size()) {
            throw new ValueException("two keys of a map are the same value in SQL");
          }
          return written;
        });
  }

  private ValueType<M> asEntries() {
    Field<Map.Entry<? extends K, ? extends V>, K> keyField = Field.of("k", key, Map.Entry::getKey);
    Field<Map.Entry<? extends K, ? extends V>, V> valueField =
        Field.of("v", value, Map.Entry::getValue);
    ValueType<Map.Entry<? extends K, ? extends V>> entry =
        Types.struct(
            fields -> new AbstractMap.SimpleEntry<>(keyField.in(fields), valueField.in(fields)),
            keyField,
            valueField);
    return new SequenceType<>(
        entry,
        entries -> {
          M map = factory.get();
          entries.forEach(each -> put(map, each.getKey(), each.getValue()));
          return map;
        },
        Map::entrySet);
  }

  @SuppressWarnings("unchecked") // The map is new, so its wildcards stand for exactly K and V.
  private void put(M map, @Nullable K entryKey, @Nullable V entryValue) {
    try {
      ((Map<K, V>) map).put(entryKey, entryValue);
    } catch (RuntimeException e) {
      throw new ValueException("the Java map refuses an entry, such as one with NULL: " + e, e);
    }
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
