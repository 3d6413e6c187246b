package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.ContainerPacker;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** A SQL map. */
final class MapCodec<K, V, M extends Map<? extends K, ? extends V>> extends Codec<M> {
  private final Codec<K> key;
  private final Codec<V> value;
  private final Supplier<? extends M> factory;

  MapCodec(Codec<K> key, Codec<V> value, Supplier<? extends M> factory) {
    this.key = key;
    this.value = value;
    this.factory = factory;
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
      M result = factory.get();
      for (Map.Entry<?, ?> entry : source.entrySet()) {
        put(result, keys.readNullable(entry.getKey()), values.readNullable(entry.getValue()));
      }
      return result;
    };
  }

  @Override
  public ValueWriter<M> writer(Scope scope) {

    ValueWriter<K> keys = key.writer(scope);
    ValueWriter<V> values = value.writer(scope);
    if (!(keys.inspector() instanceof PrimitiveObjectInspector)) {
      throw new ValueException(
          "the keys of a map must be of a primitive type, not " + keys.inspector().getTypeName());
    }
    return ValueWriter.of(
        ObjectInspectorFactory.getStandardMapObjectInspector(keys.inspector(), values.inspector()),
        map -> {
          Map<Object, @Nullable Object> written = new LinkedHashMap<>();
          for (Map.Entry<? extends K, ? extends V> entry : map.entrySet()) {
            Object writtenKey = write(keys, entry.getKey(), "the key of entry ", written);
            if (writtenKey == null) {
              // Hive drops such an entry on its way to a file, and Spark refuses it.
              throw new ValueException("a map has a null key, which SQL does not allow");
            }
            written.put(
                writtenKey, write(values, entry.getValue(), "the value of entry ", written));
          }
          if (written.size() < map.size()) {
            throw new ValueException("two keys of a map are the same value in SQL");
          }
          return written;
        });
  }

  private static <P> @Nullable Object write(
      ValueWriter<P> writer, @Nullable P part, String place, Map<?, ?> before) {
    try {
      return writer.write(part);
    } catch (ValueException e) {
      throw e.within(place + (before.size() + 1));
    }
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
