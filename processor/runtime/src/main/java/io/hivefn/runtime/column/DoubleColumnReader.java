package io.hivefn.runtime.column;

import java.util.function.Function;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;

/** Reads what a vector holds as doubles. */
public final class DoubleColumnReader<T extends Number> extends ColumnReader<T> {
  private final Function<Number, T> conversion;
  private double[] values = {};
  private double first;

  public DoubleColumnReader(Function<Number, T> conversion) {
    this.conversion = conversion;
  }

  @Override
  void setConstant(Object value) {
    first = conversion.apply((Number) value).doubleValue(); // Rounds to a float as row mode does.
  }

  @Override
  void setVector(ColumnVector vector) {
    values = ((DoubleColumnVector) vector).vector;
    first = values[0];
  }

  @Override
  public T get(int row) {
    return conversion.apply(getDouble(row));
  }

  @Override
  public double getDouble(int row) {
    return repeating ? first : values[row];
  }
}
