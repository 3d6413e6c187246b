package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.common.UserFunction;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The codecs of arguments that pass through a loader. Generated code composes these. */
public final class Prepared {
  public static final Codec<Pattern> PATTERN = new PatternCodec();

  private Prepared() {}

  public static <T, U> Codec<T> value(Codec<U> argument, UserFunction<U, T> loader) {
    return new PreparedCodec<>(argument, scope -> loader, PreparedCodec.CACHED_VALUES);
  }

  /** A file named in any way. The owner is the class that declares the loader. */
  public static <T> Codec<T> file(Class<?> owner, UserFunction<@Nullable InputStream, T> loader) {
    return new FileCodec<>(owner, loader, false);
  }

  /** A file that must come from ADD FILE or USING FILE. */
  public static <T> Codec<T> addedFile(
      Class<?> owner, UserFunction<@Nullable InputStream, T> loader) {
    return new FileCodec<>(owner, loader, true);
  }
}
