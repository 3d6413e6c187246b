package io.hivefn.runtime.vector;

import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;

/** A boolean or integer argument. */
public final class LongInput extends Input {
  private long[] values = {};
  private long first;

  LongInput() {}

  @Override
  void setConstant(Object value) {
    first = value instanceof Boolean ? ((Boolean) value ? 1 : 0) : ((Number) value).longValue();
  }

  @Override
  void setVector(ColumnVector vector) {
    values = ((LongColumnVector) vector).vector;
    first = values[0];
  }

  public long get(int row) {
    return repeating ? first : values[row];
  }
}
