package io.hivefn.testkit.backend;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The last message of an answer from {@link EngineMain}. */
public final class Outcome implements Serializable {
  private static final long serialVersionUID = 1;

  /** Null after success. */
  public final @Nullable String reason;

  /** As text, since the other JVM lacks the engine's exceptions. */
  public final String trace;

  Outcome(@Nullable Throwable failure) {
    reason = failure == null ? null : Failures.reasonOf(failure);
    trace = failure == null ? "" : Failures.traceOf(failure);
  }
}
