package io.hivefn.runtime.core.sql;

import org.jspecify.annotations.Nullable;

/**
 * A value that cannot cross between SQL and Java. It is never the user's method that failed, so
 * {@code nullOn} does not apply.
 */
public final class ValueException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ValueException(String message) {
    super(message);
  }

  public ValueException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** For what the user's code threw. Engines must see a lack of memory as what it is. */
  public static ValueException thrownBy(String culprit, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      throw (OutOfMemoryError) thrown;
    }
    return thrown instanceof ValueException
        ? (ValueException) thrown
        : new ValueException(culprit + " threw " + thrown, thrown);
  }

  /** The same fault, with the place that holds the value put in front. */
  public ValueException within(String place) {
    ValueException placed = new ValueException(place + ": " + getMessage(), getCause());
    placed.setStackTrace(getStackTrace());
    return placed;
  }
}
