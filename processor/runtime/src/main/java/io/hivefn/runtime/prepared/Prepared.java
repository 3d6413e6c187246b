package io.hivefn.runtime.prepared;

import io.hivefn.runtime.codec.Codec;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The codecs of arguments that pass through a loader. Generated code composes these. */
public final class Prepared {
  public static final Codec<Pattern> PATTERN = new PatternCodec();

  private Prepared() {}

  public static <T, U> Codec<T> value(Codec<U> argument, Loader<U, T> loader) {
    return new ValueCodec<>(argument, loader);
  }

  /** A file named in any way. */
  public static <T> Codec<T> file(Loader<@Nullable InputStream, T> loader) {
    return new FileCodec<>(loader, false);
  }

  /** A file that must come from ADD FILE or USING FILE. */
  public static <T> Codec<T> addedFile(Loader<@Nullable InputStream, T> loader) {
    return new FileCodec<>(loader, true);
  }
}
