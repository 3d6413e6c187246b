package io.hivefn.runtime.vector;

import org.jspecify.annotations.Nullable;

/** Calls the user's method on rows of a batch. Each function has its own, so the JIT inlines it. */
@FunctionalInterface
public interface Loop {
  /**
   * Visits the first {@code count} of {@code rows}, or rows 0 to {@code count - 1} if it is null.
   */
  void run(int @Nullable [] rows, int count) throws Throwable;
}
