package io.hivefn.runtime.vector;

/** What one argument of a native class is. It may be of any type. */
public enum Operand {
  COLUMN,
  CONSTANT
}
