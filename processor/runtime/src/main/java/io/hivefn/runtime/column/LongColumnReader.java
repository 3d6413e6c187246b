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
    first = values.length == 0 ? 0 : values[0]; // A batch of empty arrays has no elements.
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
  public Slice<T> slice(int start, int length) {
    long[] copy = new long[length];
    for (int i = 0; i < length; i++) {
      copy[i] = getLong(start + i);
    }
    return sliceOf(copy, conversion);
  }

  /** Static, so that a slice which is kept does not keep the batch. */
  private static <T> Slice<T> sliceOf(long[] values, LongFunction<T> conversion) {
    return new Slice<T>(values.length) {
      @Override
      protected T convert(int index) {
        return conversion.apply(values[index]);
      }
    };
  }

  @Override
  public boolean isPlain() {
    return true;
  }
}
