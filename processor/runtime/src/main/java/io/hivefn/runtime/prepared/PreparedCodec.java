package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.ForwardingCodec;
import io.hivefn.runtime.codec.Repeated;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.ValueReader;
import io.hivefn.runtime.codec.ValueWriter;
import io.hivefn.runtime.codec.VariableCodec;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlType;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** An argument that passes through a loader once for each distinct value. */
class PreparedCodec<T, U> extends ForwardingCodec<T, U> {
  static final int CACHED_VALUES = 16;

  private final Function<Scope, UserFunction<U, T>> loaders;

  private final int capacity;

  PreparedCodec(Codec<U> argument, Function<Scope, UserFunction<U, T>> loaders, int capacity) {
    super(argument);
    this.loaders = loaders;
    this.capacity = capacity;
  }

  @Override
  public final ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    ValueReader<U> arguments = underlying.reader(inspector, scope);
    LoadedValues<T> cache = scope.resourceOf(this, () -> new LoadedValues<>(capacity));
    // Keyed on the SQL value, since arrays and plain classes have no useful equals.
    ValueReader<?> keys =
        new Repeated<>(VariableCodec.valuesOf(SqlType.of(inspector)).reader(inspector, scope));
    return raw -> {
      Object key = keys.read(raw);
      if (key == null) {
        return null;
      }
      if (!cache.select(key)) {
        U argument = arguments.read(raw);
        cache.add(key, argument == null ? null : load(loaders.apply(scope), argument));
      }
      return cache.selected();
    };
  }

  private @Nullable T load(UserFunction<U, T> loader, U argument) {
    try {
      return loader.apply(argument);
    } catch (Throwable e) {
      throw ValueException.thrownBy("the loader", e);
    }
  }

  @Override
  public final ValueWriter<T> writer(Scope scope) {
    throw new UnsupportedOperationException("Only an argument can be prepared");
  }

  @Override
  public final Packer<T> packer(Scope scope, String place) {
    throw new UnsupportedOperationException("Only an argument can be prepared");
  }
}
