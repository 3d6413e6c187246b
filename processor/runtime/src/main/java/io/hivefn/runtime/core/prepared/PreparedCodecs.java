package io.hivefn.runtime.core.prepared;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.io.InputStream;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The codecs of arguments that pass through a loader. Generated code composes these. */
public final class PreparedCodecs {
  public static final Codec<Pattern> PATTERN =
      new PreparedCodec<Pattern, String>(
          Codecs.STRING,
          Loader.<String, Pattern>of(PreparedCodecs.class, (regex, none) -> compile(regex))) {
        @Override
        public void check(SqlType given, @Nullable Source constant, CallContext context) {
          valueOf(given, constant, context);
        }
      };

  private PreparedCodecs() {}

  public static <T, U> Codec<T> value(Codec<U> argument, Loader<U, T> loader) {
    return new PreparedCodec<>(argument, loader);
  }

  /** A file named in any way. */
  public static <T> Codec<T> file(Loader<@Nullable InputStream, T> loader) {
    return new FileCodec<>(loader, false);
  }

  /** A file that must come from ADD FILE or USING FILE. */
  public static <T> Codec<T> addedFile(Loader<@Nullable InputStream, T> loader) {
    return new FileCodec<>(loader, true);
  }

  private static Pattern compile(String regex) {
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      // No cause: its text spans lines, and clients show the innermost message.
      throw new ValueException("'" + regex + "' is not a valid regex: " + e.getDescription());
    }
  }
}
