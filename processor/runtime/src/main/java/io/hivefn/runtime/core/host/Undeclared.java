package io.hivefn.runtime.core.host;

/** Throws what a method may not declare, where its callers expect it all the same. */
public final class Undeclared {
  private Undeclared() {}

  /** Never returns, so that a caller can write {@code throw}. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The cast is the point.
  public static <E extends Throwable> RuntimeException rethrow(Throwable failure) throws E {
    throw (E) failure;
  }
}
