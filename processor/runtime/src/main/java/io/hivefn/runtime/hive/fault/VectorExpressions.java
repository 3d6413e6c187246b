package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.session.Reflection;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.vector.expressions.ConstantVectorExpression;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.exec.vector.udf.VectorUDFAdaptor;

/** What differs among the versions of Hive's VectorExpression. */
public final class VectorExpressions {
  private VectorExpressions() {}

  /** Hive reads this field directly for EXPLAIN. It is final in 3.1. */
  public static void setOutputColumn(VectorExpression expression, int column) {
    Reflection.setField(VectorExpression.class, "outputColumnNum", expression, column);
  }

  /**
   * The stored column of short decimals that an expression only converts, if that is all it does.
   */
  public static OptionalInt convertedColumnOf(VectorExpression expression) {
    if (!expression.getClass().getSimpleName().equals("ConvertDecimal64ToDecimal")
        || expression.getChildExpressions() != null) {
      return OptionalInt.empty();
    }
    // The field differs among the versions, and this text does not.
    Matcher column =
        Pattern.compile("col (\\d+):.*").matcher(expression.vectorExpressionParameters());
    return column.matches()
        ? OptionalInt.of(Integer.parseInt(column.group(1)))
        : OptionalInt.empty();
  }

  /** Whether an expression is a constant or a stored column, so that it has no effect or error. */
  public static boolean onlyFetches(VectorExpression expression) {
    return expression instanceof ConstantVectorExpression
        || convertedColumnOf(expression).isPresent();
  }

  /**
   * Whether the adaptor computes a collection in an expression, as for split, and slows with it.
   */
  public static boolean pilesUpCollections(VectorExpression expression) {
    if (!Quirk.STALE_COMPUTED_COLUMNS.isPresent()) {
      return false;
    }
    VectorExpression[] children = expression.getChildExpressions();
    return (expression instanceof VectorUDFAdaptor
            && expression.getOutputTypeInfo().getTypeName().matches(".*\\b(array|map)<.*"))
        || (children != null
            && Stream.of(children).anyMatch(VectorExpressions::pilesUpCollections));
  }
}
