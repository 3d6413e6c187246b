package io.hivefn.runtime.column;

import java.util.function.LongFunction;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;

/** Reads what a vector holds as longs. */
public final class LongColumnReader<T> extends ColumnReader<T> {
  private final LongFunction<T> conversion;
  private long[] values = {};
  private long first;

  public LongColumnReader(LongFunction<T> conversion) {
    this.conversion = conversion;
  }

  @Override
  protected void setVector(ColumnVector vector) {
    values = ((LongColumnVector) vector).vector;
    first = values[0];
  }

  @Override
  public T get(int row) {
    return conversion.apply(getLong(row));
  }

  @Override
  public long getLong(int row) {
    return repeating ? first : values[row];
  }

  @Override
  public boolean getBoolean(int row) {
    return getLong(row) != 0;
  }

  @Override
  public float getFloat(int row) {
    return (float) getLong(row);
  }

  @Override
  public double getDouble(int row) {
    return (double) getLong(row);
  }

  @Override
  public boolean isPlain() {
    return true;
  }
}
