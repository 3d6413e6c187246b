package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.sql.SqlType;

/** One of a function's methods. Each kind of function adds how it is called. */
public abstract class Overload {
  private final Signature signature;

  protected Overload(Signature signature) {
    this.signature = signature;
  }

  public final Signature signature() {
    return signature;
  }

  /** Whether the method may keep an argument after the row that it came with. */
  protected boolean keepsArguments() {
    return signature.hasState();
  }

  /** Refuses a result type that this kind of function cannot have. */
  protected void checkResult(SqlType type) {}

  /** Refuses, while the query is planned, options that would fail in its tasks. */
  protected void check(BoundCall call) {}
}
