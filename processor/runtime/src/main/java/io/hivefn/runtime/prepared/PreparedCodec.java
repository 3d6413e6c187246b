package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.ForwardingCodec;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.ValueReader;
import io.hivefn.runtime.codec.ValueWriter;
import io.hivefn.runtime.codec.VariableCodec;
import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** An argument that passes through a loader once for each distinct value. */
public abstract class PreparedCodec<T, U> extends ForwardingCodec<T, U> {

  private final Loader<?, T> loader;

  PreparedCodec(Codec<U> argument, Loader<?, T> loader) {
    super(argument);
    this.loader = loader;
  }

  /** The keys stand for the first argument and for the further ones. */
  abstract Loaded<T> load(
      U argument, @Nullable Options further, Object firstKey, List<?> furtherKey, Scope scope)
      throws Throwable;

  public final boolean isShared() {
    return loader.isShared();
  }

  @Override
  public final ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    return reader(inspector, scope, null);
  }

  public final ValueReader<T> reader(
      ObjectInspector inspector, Scope scope, @Nullable FurtherArguments further) {
    ValueReader<U> arguments = underlying.reader(inspector, scope);
    LoadedValues<T> cache = scope.resourceOf(this, () -> new LoadedValues<>(!readsFile()));
    ValueReader<?> keys = VariableCodec.keys(inspector, scope);
    return raw -> {
      Object firstKey = keys.read(raw);
      if (firstKey == null) {
        return null;
      }
      List<?> furtherKey = further == null ? Collections.emptyList() : further.key();
      Object key = further == null ? firstKey : Arrays.asList(firstKey, furtherKey);
      if (!cache.select(key)) {
        U argument = arguments.read(raw);
        Loaded<T> loaded;
        try {
          loaded =
              argument == null
                  ? Loaded.owned(null)
                  : load(
                      argument,
                      further,
                      Arrays.asList(inspector.getTypeName(), firstKey),
                      furtherKey,
                      scope);
        } catch (Throwable e) {
          throw ValueException.thrownBy("the loader", e);
        }
        cache.add(key, loaded, scope);
      }
      return cache.selected();
    };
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
