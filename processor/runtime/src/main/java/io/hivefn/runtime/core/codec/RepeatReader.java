package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.sql.Source;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Converts a constant, or a value that fills a batch, once, and gives each row a copy of that.
 * Without it, a filter by {@code String.contains} with a constant takes up to a fifth longer.
 */
public final class RepeatReader<T> implements ValueReader<T> {
  private final ValueReader<T> reader;
  private final UnaryOperator<T> copier;
  private long repeatId;
  private @Nullable T converted;

  /** It serves one source. */
  public RepeatReader(ValueReader<T> reader, UnaryOperator<T> copier) {
    this.reader = reader;
    this.copier = copier;
  }

  @Override
  public @Nullable T read(Source source, int at) {
    if (source.repeatId() == 0) {
      return reader.read(source, at);
    }
    if (source.repeatId() != repeatId) {
      converted = reader.read(source, at);
      repeatId = source.repeatId();
    }
    return converted == null ? null : copier.apply(converted);
  }
}
