package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.sql.Source;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns an engine's values into plain Java values that share nothing with them. */
@FunctionalInterface
public interface ValueReader<T> {
  /** Reads a value that is not NULL. The result is null if text does not parse. */
  @Nullable T read(Source source, int at);

  default @Nullable T readNullable(Source source, int at) {
    return source.isNull(at) ? null : read(source, at);
  }

  /**
   * Whether it never fails, never gives null and keeps nothing, so that it may read at any time.
   */
  default boolean isPlain() {
    return false;
  }

  /** The bytes that are read as this value; null unless it is known that no others are. */
  default byte @Nullable [] onlyBytesOf(Object value) {
    return null;
  }

  /**
   * The same for a source of integers. Without it, {@code array_position} takes 1.4 times as long.
   */
  default @Nullable Long onlyLongOf(Object value) {
    return null;
  }

  /** A reader of what a step makes of the values that are not null. */
  default <R> ValueReader<R> then(Function<? super T, @Nullable R> step) {
    return (source, at) -> {
      T value = read(source, at);
      return value == null ? null : step.apply(value);
    };
  }

  /** A reader that is plain. */
  @FunctionalInterface
  interface Plain<T> extends ValueReader<T> {
    @Override
    default boolean isPlain() {
      return true;
    }
  }
}
