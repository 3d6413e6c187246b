package io.hivefn.runtime.common;

import org.jspecify.annotations.Nullable;

/** A piece of the user's code, which may throw anything. */
@FunctionalInterface
public interface UserFunction<A, R> {
  @Nullable R apply(A argument) throws Throwable;
}
