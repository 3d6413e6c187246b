package io.hivefn.runtime.hive.vector;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.IdentityExpression;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * Private scratch columns for all that a call's arguments compute. Hive's own expressions overwrite
 * rows that are not selected, which in a shared column hold the results of another branch.
 */
final class OwnColumns {
  private final Map<Integer, ColumnVector> columns = new HashMap<>();

  OwnColumns(VectorExpression @Nullable [] children, VectorizedRowBatch batch)
      throws HiveException {
    addFor(children, batch);
  }

  private void addFor(VectorExpression @Nullable [] expressions, VectorizedRowBatch batch)
      throws HiveException {
    for (VectorExpression expression :
        expressions == null ? new VectorExpression[0] : expressions) {
      int number = expression.getOutputColumnNum();
      if (number >= 0 && !(expression instanceof IdentityExpression)) {
        ColumnVector own = like(batch.cols[number]);
        own.init();
        columns.put(number, own);
      }
      addFor(expression.getChildExpressions(), batch);
    }
  }

  /** Hive's own method takes a vector of short decimals for one of longs. */
  private static ColumnVector like(ColumnVector original) throws HiveException {
    if (original instanceof Decimal64ColumnVector) {
      Decimal64ColumnVector decimals = (Decimal64ColumnVector) original;
      return new Decimal64ColumnVector(decimals.vector.length, decimals.precision, decimals.scale);
    }
    return VectorizedBatchUtil.makeLikeColumnVector(original);
  }

  /** Once to put them in, and once more to take them out. */
  void swapWith(VectorizedRowBatch batch) {
    for (Map.Entry<Integer, ColumnVector> column : columns.entrySet()) {
      batch.cols[column.getKey()] = column.setValue(batch.cols[column.getKey()]);
    }
  }
}
