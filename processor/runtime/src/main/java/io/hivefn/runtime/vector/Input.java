package io.hivefn.runtime.vector;

import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** One argument of a loop: a column of the current batch, or a constant that repeats for ever. */
public abstract class Input {
  private int column = -1;

  /** Whether a NULL here makes the result NULL. */
  boolean strict;

  boolean repeating = true;
  boolean hasNulls;
  boolean[] isNull = {true};

  Input() {}

  final void connectColumn(int number) {
    column = number;
  }

  final void connectConstant(@Nullable Object value) {
    hasNulls = value == null;
    if (value != null) {
      setConstant(value);
    }
  }

  final void load(VectorizedRowBatch batch) {
    startBatch();
    if (column >= 0) {
      ColumnVector vector = batch.cols[column];
      repeating = vector.isRepeating;
      hasNulls = !vector.noNulls;
      isNull = vector.isNull;
      setVector(vector);
    }
  }

  void startBatch() {}

  /** Takes a default's Java value, or a constant in the form that Hive's vectorizer gives it. */
  abstract void setConstant(Object value);

  abstract void setVector(ColumnVector vector);

  public final boolean isNull(int row) {
    return hasNulls && isNull[repeating ? 0 : row];
  }
}
