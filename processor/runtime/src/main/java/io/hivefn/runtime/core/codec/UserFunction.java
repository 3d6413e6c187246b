package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.sql.ValueException;
import org.jspecify.annotations.Nullable;

/** A piece of the user's code, which may throw anything. */
@FunctionalInterface
public interface UserFunction<A, R> {
  @Nullable R apply(A argument) throws Throwable;

  /** One that takes two values and gives none, such as a setter. */
  @FunctionalInterface
  interface Action<A, B> {
    void run(A first, B second) throws Throwable;
  }

  /**
   * {@link #apply}, with whatever it throws as a {@link ValueException} that calls it by a name.
   */
  default @Nullable R applyAs(String name, A argument) {
    try {
      return apply(argument);
    } catch (Throwable e) {
      throw ValueException.thrownBy(name, e);
    }
  }
}
