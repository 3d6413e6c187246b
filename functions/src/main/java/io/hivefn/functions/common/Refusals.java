package io.hivefn.functions.common;

/** Errors for bad arguments. */
public final class Refusals {
  private Refusals() {}

  /** Keeps a library's exception, but not as the cause, since clients show the innermost cause. */
  public static IllegalArgumentException of(String message, Throwable found) {
    IllegalArgumentException refusal = new IllegalArgumentException(message);
    refusal.addSuppressed(found);
    return refusal;
  }
}
