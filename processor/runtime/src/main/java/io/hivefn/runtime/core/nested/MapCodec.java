package io.hivefn.runtime.core.nested;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.collection.LazyCopy;
import io.hivefn.runtime.core.collection.LazyMap;
import io.hivefn.runtime.core.partial.ContainerPacker;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A SQL map. */
public final class MapCodec<K, V, M extends Map<? extends K, ? extends V>> extends Codec<M> {
  private static final String KEY = "the key of entry ";
  private static final String VALUE = "the value of entry ";

  private final Codec<K> key;
  private final Codec<V> value;
  private final Supplier<? extends M> factory;

  /** Whether the method asks for no particular class of map. */
  private final boolean isInterface;

  public MapCodec(
      Codec<K> key, Codec<V> value, Supplier<? extends M> factory, boolean isInterface) {
    this.key = key;
    this.value = value;
    this.factory = factory;
    this.isInterface = isInterface;
  }

  @Override
  public int distanceFrom(SqlType given, CallContext context) {
    if (given.kind() == SqlKind.MAP) {
      return Distance.plus(
          key.distanceFrom(given.parts().get(0), context),
          value.distanceFrom(given.parts().get(1), context));
    }
    return given.kind() == SqlKind.VOID ? 0 : Distance.REFUSED;
  }

  @Override
  public ValueReader<M> reader(SqlType given, CallContext context) {
    if (given.kind() == SqlKind.VOID) {
      return (source, at) -> null;
    }
    Elements<K> keys = new Elements<>(key, given, 0, KEY, context);
    Elements<V> values = new Elements<>(value, given, 1, VALUE, context);
    return (source, at) -> {
      int first = source.open(at);
      if (first < 0) {
        return null;
      }
      int size = source.size(at);
      return mapOf(keys.read(source, first, size), values.read(source, first, size));
    };
  }

  @Override
  public ValueWriter<M> writer(CallContext context) {
    ValueWriter<K> keys = key.writer(context);
    ValueWriter<V> values = value.writer(context);
    if (!keys.type().parts().isEmpty()) {
      throw new ValueException("the keys of a map must be of a primitive type, not " + keys.type());
    }
    return new ValueWriter<>(
        SqlType.nested(
            SqlKind.MAP, Arrays.asList(keys.type(), values.type()), Collections.emptyList()),
        (sink, at, map) -> {
          int first = sink.open(at, map.size());
          int index = 0;
          for (Map.Entry<? extends K, ? extends V> entry : map.entrySet()) {
            write(keys, entry.getKey(), sink.part(0), first, KEY, index);
            // Hive drops such an entry on its way to a file, and Spark refuses it.
            if (sink.part(0).isNull(first + index)) {
              throw new ValueException("a map has a null key, which SQL does not allow");
            }
            write(values, entry.getValue(), sink.part(1), first, VALUE, index++);
          }
          if (!sink.closeMap(at)) {
            throw new ValueException("two keys of a map are the same value in SQL");
          }
        });
  }

  private static <P> void write(
      ValueWriter<P> writer, @Nullable P part, Sink sink, int first, String place, int index) {
    try {
      writer.write(sink, first + index, part);
    } catch (ValueException e) {
      throw e.within(place + (index + 1));
    }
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
      return (M) new LazyMap<>(keys, values);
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
  public Packer<M> packer(CallContext context, String place) {
    return new ContainerPacker<>(
        key.packer(context, place), value.packer(context, place), factory, place);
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
