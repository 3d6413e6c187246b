package io.hivefn.runtime.call;

import io.hivefn.runtime.common.ValueException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** Turns what a call threw into the exception that fails the query. */
final class Failures {
  private Failures() {}

  /** Names the function and the cause, and adds nothing from the row. */
  static HiveException of(String function, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      // Engines look for this class to decide on retries. Clients show the innermost message.
      OutOfMemoryError named =
          new OutOfMemoryError(function + " ran out of memory: " + thrown.getMessage());
      named.setStackTrace(thrown.getStackTrace());
      throw named;
    }
    if (thrown instanceof EngineFailure) {
      Throwable cause = thrown.getCause();
      return cause instanceof HiveException ? (HiveException) cause : new HiveException(cause);
    }
    if (thrown instanceof ValueException) {
      HiveException failure =
          new HiveException(function + " failed: " + thrown.getMessage(), thrown.getCause());
      failure.setStackTrace(thrown.getStackTrace());
      return failure;
    }
    boolean saysNothing = thrown.getMessage() == null && thrown.getCause() != null;
    return new HiveException(
        function + " failed: " + thrown + (saysNothing ? ", caused by " + thrown.getCause() : ""),
        thrown);
  }
}
