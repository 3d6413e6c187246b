package io.hivefn.runtime.call;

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
}
