package io.hivefn.runtime.core.call;

import org.jspecify.annotations.Nullable;

/** One argument, or all the varargs. */
interface Input<T> {
  /** For varargs, whether a NULL among them makes the call NULL. */
  boolean isNull(int row);

  @Nullable T getNullable(int row);

  /** Equal for equal SQL values of one type. */
  @Nullable Object keyOf(int row);
}
