package io.hivefn.runtime.engine;

import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;

/** What differs among the versions of Hive's VectorExpression. */
public final class VectorExpressions {
  private VectorExpressions() {}

  /** Hive reads this field directly for EXPLAIN. It is final in 3.1, and absent before. */
  public static void setOutputColumn(VectorExpression expression, int column) {
    if (Quirk.UNTYPED_EXPRESSIONS.isPresent()) {
      return;
    }
    try {
      java.lang.reflect.Field field = VectorExpression.class.getDeclaredField("outputColumnNum");
      field.setAccessible(true);
      field.setInt(expression, column);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This Hive's VectorExpression is not supported", e);
    }
  }
}
