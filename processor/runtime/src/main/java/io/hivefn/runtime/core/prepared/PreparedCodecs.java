package io.hivefn.runtime.core.prepared;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.mapping.Codecs;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The codecs of arguments that pass through a loader. Generated code composes these. */
public final class PreparedCodecs {
  public static final Codec<Pattern> PATTERN = parsedOnce(PreparedCodecs::compile);
  public static final Codec<ZoneId> ZONE_ID = parsedOnce(PreparedCodecs::zoneOf);

  private PreparedCodecs() {}

  public static <T, U> Codec<T> value(Codec<U> argument, Loader<U, T> loader) {
    return new PreparedCodec<>(argument, loader);
  }

  /** A file named in any way, which the loader takes in this form. */
  public static <F, T> Codec<T> file(Class<F> form, Loader<@Nullable F, T> loader) {
    return new FileCodec<>(form, loader, false);
  }

  /** The same for one that must come from ADD FILE or USING FILE. */
  public static <F, T> Codec<T> addedFile(Class<F> form, Loader<@Nullable F, T> loader) {
    return new FileCodec<>(form, loader, true);
  }

  /** A bad constant is refused while the query is planned. */
  private static <T> Codec<T> parsedOnce(Function<String, T> parser) {
    return new PreparedCodec<T, String>(
        Codecs.STRING,
        Loader.<String, T>of(PreparedCodecs.class, (text, none) -> parser.apply(text))) {
      @Override
      public void check(SqlType given, @Nullable Source constant, CallContext context) {
        valueOf(given, constant, context);
      }
    };
  }

  /** No abbreviation: to Java, CST is Chicago's time and not China's. */
  private static ZoneId zoneOf(String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new ValueException("'" + name + "' is not a time zone such as Asia/Shanghai or +08:00");
    }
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
