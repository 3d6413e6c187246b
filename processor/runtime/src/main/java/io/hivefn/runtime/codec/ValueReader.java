package io.hivefn.runtime.codec;

import org.jspecify.annotations.Nullable;

/** Turns values in one of Hive's forms into plain Java values that share nothing with them. */
@FunctionalInterface
public interface ValueReader<T> {
  /** Reads a value that is not NULL. The result is null if text does not parse. */
  @Nullable T read(Object raw);

  default @Nullable T readNullable(@Nullable Object raw) {
    return raw == null ? null : read(raw);
  }
}
