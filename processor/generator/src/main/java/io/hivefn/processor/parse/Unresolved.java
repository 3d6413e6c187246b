package io.hivefn.processor.parse;

/** A type or constant does not exist yet. Another processor may still generate it. */
final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unresolved() {}
}
