package io.hivefn.runtime.codec;

import org.jspecify.annotations.Nullable;

/** What is known of an argument before the first row. */
public interface PlannedArgument {
  boolean isConstant();

  /** The value of a constant. */
  <T> @Nullable T read(Codec<T> codec);
}
