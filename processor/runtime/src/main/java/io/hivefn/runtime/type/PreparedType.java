package io.hivefn.runtime.type;

import java.io.IOException;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** An argument that passes through a loader once for each distinct value. */
class PreparedType<T, U> extends ForwardingType<T, U> {
  static final int CACHED_VALUES = 16;

  private final Function<Scope, UserFunction<U, T>> loaders;

  /** Outlives readers: Spark initializes one instance again in the middle of a task. */
  private final LoadedValues<T> cache;

  PreparedType(ValueType<U> argument, Function<Scope, UserFunction<U, T>> loaders, int capacity) {
    super(argument);
    this.loaders = loaders;
    this.cache = new LoadedValues<>(capacity);
  }

  @Override
  public final ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    ValueReader<U> arguments = underlying.reader(inspector, scope);
    // Keyed on the SQL value, since arrays and plain classes have no useful equals.
    ValueReader<?> keys =
        new Repeated<>(VariableType.valuesOf(SqlType.of(inspector)).reader(inspector, scope));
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

  @Override
  public final void close() throws IOException {
    cache.close();
  }
}
