package io.hivefn.processor.model;

/** What one argument of a native class is. The runtime has an enum of the same constants. */
public enum Operand {
  COLUMN,
  CONSTANT
}
