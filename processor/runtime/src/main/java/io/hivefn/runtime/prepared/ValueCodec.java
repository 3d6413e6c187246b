package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.Options;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An argument whose value itself goes to a loader. */
class ValueCodec<T, U> extends PreparedCodec<T, U> {
  private final Loader<U, T> loader;

  ValueCodec(Codec<U> argument, Loader<U, T> loader) {
    super(argument, loader);
    this.loader = loader;
  }

  @Override
  final Loaded<T> load(
      U argument, @Nullable Options further, Object firstKey, List<?> furtherKey, Scope scope)
      throws Throwable {
    return loader.load(argument, further, Arrays.asList(firstKey, furtherKey), scope);
  }
}
