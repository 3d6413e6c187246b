package io.hivefn.runtime.column;

import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** One argument of a loop: a column of the current batch, or a constant that repeats for ever. */
public abstract class ColumnReader<T> {
  private int column = -1;
  boolean repeating = true;
  private boolean hasNulls;
  private boolean[] isNull = {true};

  ColumnReader() {}

  public final void connectColumn(int number) {
    column = number;
  }

  /** Takes a default's Java value, or a constant in the form that Hive's vectorizer gives it. */
  public final void connectConstant(@Nullable Object value) {
    hasNulls = value == null;
    if (value != null) {
      setConstant(value);
    }
  }

  public final void load(VectorizedRowBatch batch) {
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

  abstract void setConstant(Object value);

  abstract void setVector(ColumnVector vector);

  public final boolean isRepeating() {
    return repeating;
  }

  /** The flag of each row, or null if no row is NULL. */
  public final boolean @Nullable [] nulls() {
    return hasNulls ? isNull : null;
  }

  public final boolean isNull(int row) {
    return hasNulls && isNull[repeating ? 0 : row];
  }

  /** The value of a row that is not NULL. */
  public abstract T get(int row);

  public final @Nullable T getNullable(int row) {
    return isNull(row) ? null : get(row);
  }

  /** The same as {@link #get} for an integer, without a box. */
  public long getLong(int row) {
    return ((Number) get(row)).longValue();
  }

  public final float getFloat(int row) {
    return (float) getDouble(row);
  }

  public double getDouble(int row) {
    return ((Number) get(row)).doubleValue();
  }

  public boolean getBoolean(int row) {
    return (Boolean) get(row);
  }
}
