package io.hivefn.processor.model;

import io.hivefn.processor.model.type.Family;
import java.util.Arrays;
import java.util.List;

/** What one argument of a native class can be. The runtime has an enum of the same constants. */
public enum Operand {
  LONG_COLUMN,
  LONG_CONSTANT,
  DOUBLE_COLUMN,
  DOUBLE_CONSTANT,
  DECIMAL_CONSTANT,
  STRING_COLUMN,
  STRING_CONSTANT,
  BINARY_COLUMN,
  BINARY_CONSTANT;

  /** Those that can feed a parameter of the family. */
  public static List<Operand> feeding(Family family) {
    switch (family) {
      case LONG:
        return Arrays.asList(LONG_COLUMN, LONG_CONSTANT);
      case DOUBLE:
        // People write 2 and 0.5, which are an int and a decimal.
        return Arrays.asList(DOUBLE_COLUMN, DOUBLE_CONSTANT, LONG_CONSTANT, DECIMAL_CONSTANT);
      case STRING:
        return Arrays.asList(STRING_COLUMN, STRING_CONSTANT);
      case BINARY:
        return Arrays.asList(BINARY_COLUMN, BINARY_CONSTANT);
    }
    throw new AssertionError(family);
  }

  boolean isConstant() {
    return name().endsWith("_CONSTANT");
  }
}
