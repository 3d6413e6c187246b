package io.hivefn.processor.model.type;

/** The kinds of column vector that a native loop can read. */
public enum Family {
  LONG,
  DOUBLE,
  STRING,
  BINARY
}
