package io.hivefn.runtime.core.prepared;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.ForwardingCodec;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.mapping.VariableCodec;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument that passes through a loader once for each distinct value. */
public class PreparedCodec<T, U> extends ForwardingCodec<T, U> {
  /** What a loader takes after its first parameter. */
  public interface FurtherArguments extends Options {
    /** Turns to a row, and gives a key that is equal for equal values. */
    List<@Nullable Object> turnTo(int row);
  }

  private final Loader<?, T> loader;

  PreparedCodec(Codec<U> argument, Loader<?, T> loader) {
    super(argument);
    this.loader = loader;
  }

  /** The keys stand for the first argument and for the further ones. */
  @SuppressWarnings("unchecked") // Unless this is overridden, the loader takes the argument.
  Loaded<T> load(
      U argument,
      @Nullable Options further,
      Object firstKey,
      List<?> furtherKey,
      CallContext context)
      throws Throwable {
    return ((Loader<U, T>) loader)
        .load(argument, further, Arrays.asList(firstKey, furtherKey), context);
  }

  public final boolean isShared() {
    return loader.isShared();
  }

  @Override
  public final ValueReader<T> reader(SqlType given, CallContext context) {
    return reader(given, context, null);
  }

  public final ValueReader<T> reader(
      SqlType given, CallContext context, @Nullable FurtherArguments further) {
    ValueReader<U> arguments = underlying.reader(given, context);
    LoadedValues<T> cache = context.resourceOf(this, () -> new LoadedValues<>(!readsFile()));
    ValueReader<?> keys = VariableCodec.keys(given, context);
    return (source, at) -> {
      Object firstKey = keys.read(source, at);
      if (firstKey == null) {
        return null;
      }
      List<?> furtherKey = further == null ? Collections.emptyList() : further.turnTo(at);
      Object key = further == null ? firstKey : Arrays.asList(firstKey, furtherKey);
      if (!cache.select(key)) {
        U argument = arguments.read(source, at);
        Loaded<T> loaded;
        try {
          loaded =
              argument == null
                  ? Loaded.owned(null)
                  : load(
                      argument,
                      further,
                      Arrays.asList(given.toString(), firstKey),
                      furtherKey,
                      context);
        } catch (Throwable e) {
          throw ValueException.thrownBy("the loader", e);
        }
        cache.add(key, loaded, context);
      }
      return cache.selected();
    };
  }

  @Override
  public final ValueWriter<T> writer(CallContext context) {
    throw new UnsupportedOperationException("Only an argument can be prepared");
  }

  @Override
  public final Packer<T> packer(CallContext context, String place) {
    throw new UnsupportedOperationException("Only an argument can be prepared");
  }
}
