package io.hivefn.runtime.vector;

import io.hivefn.runtime.sql.SqlKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.ArgumentType;

/** What one argument of a native class can be: a family of types, as a column or a constant. */
public enum Operand {
  LONG_COLUMN(Family.LONG, true),
  LONG_CONSTANT(Family.LONG, false),
  DOUBLE_COLUMN(Family.DOUBLE, true),
  DOUBLE_CONSTANT(Family.DOUBLE, false),
  DECIMAL_CONSTANT(Family.DECIMAL, false),
  STRING_COLUMN(Family.STRING, true),
  STRING_CONSTANT(Family.STRING, false),
  BINARY_COLUMN(Family.BINARY, true),
  BINARY_CONSTANT(Family.BINARY, false);

  /** SQL types that Hive's descriptors cannot tell apart. */
  enum Family {
    LONG(
        ArgumentType.INT_FAMILY,
        SqlKind.BIGINT,
        SqlKind.INT,
        SqlKind.SMALLINT,
        SqlKind.TINYINT,
        SqlKind.BOOLEAN),
    DOUBLE(ArgumentType.FLOAT_FAMILY, SqlKind.DOUBLE, SqlKind.FLOAT),
    DECIMAL(ArgumentType.DECIMAL, SqlKind.DECIMAL),
    STRING(ArgumentType.STRING_FAMILY, SqlKind.STRING),
    BINARY(ArgumentType.BINARY, SqlKind.BINARY);

    final ArgumentType argumentType;

    @SuppressWarnings("ImmutableEnumChecker") // Unmodifiable.
    final List<SqlKind> kinds;

    Family(ArgumentType argumentType, SqlKind... kinds) {
      this.argumentType = argumentType;
      this.kinds = Collections.unmodifiableList(Arrays.asList(kinds));
    }
  }

  final Family family;
  final boolean isColumn;

  Operand(Family family, boolean isColumn) {
    this.family = family;
    this.isColumn = isColumn;
  }

  /** Whether a loop can read this for a parameter that accepts its type. */
  boolean feeds(SqlKind parameter) {
    return family.kinds.contains(parameter)
        || (!isColumn && family != Family.STRING && Family.DOUBLE.kinds.contains(parameter));
  }
}
