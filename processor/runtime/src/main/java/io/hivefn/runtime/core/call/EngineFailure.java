package io.hivefn.runtime.core.call;

/** Carries what the engine threw, for an argument or a forwarded row, past the user's code. */
public final class EngineFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public EngineFailure(Exception cause) {
    super(cause);
  }
}
