package io.hivefn.runtime.column;

import java.util.function.DoubleFunction;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;

/** Reads what a vector holds as doubles. */
public final class DoubleColumnReader<T> extends ColumnReader<T> {
  private final DoubleFunction<T> conversion;
  private final boolean holdsFloats;
  private double[] values = {};
  private double first;

  /** Hive computes a float as a double, and rounds it only when it leaves the vector. */
  public DoubleColumnReader(DoubleFunction<T> conversion, boolean holdsFloats) {
    this.conversion = conversion;
    this.holdsFloats = holdsFloats;
  }

  @Override
  protected void setVector(ColumnVector vector) {
    values = ((DoubleColumnVector) vector).vector;
    first = values.length == 0 ? 0 : values[0]; // A batch of empty arrays has no elements.
  }

  @Override
  public T get(int row) {
    return conversion.apply(getDouble(row));
  }

  @Override
  public float getFloat(int row) {
    return (float) getDouble(row);
  }

  @Override
  public double getDouble(int row) {
    double value = repeating ? first : values[row];
    return holdsFloats ? (float) value : value;
  }

  @Override
  public Slice<T> slice(int start, int length) {
    double[] copy = new double[length];
    for (int i = 0; i < length; i++) {
      copy[i] = getDouble(start + i);
    }
    return sliceOf(copy, conversion);
  }

  /** Static, so that a slice which is kept does not keep the batch. */
  private static <T> Slice<T> sliceOf(double[] values, DoubleFunction<T> conversion) {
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
