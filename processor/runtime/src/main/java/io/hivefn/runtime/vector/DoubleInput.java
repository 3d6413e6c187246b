package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.Parameter;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;

/** A float or double argument. */
public final class DoubleInput extends Input {
  private final Parameter<? extends Number> parameter;
  private double[] values = {};
  private double first;

  DoubleInput(Parameter<? extends Number> parameter) {
    this.parameter = parameter;
  }

  @Override
  void setConstant(Object value) {
    first = parameter.read(value).doubleValue(); // Rounds to a float as row mode does.
  }

  @Override
  void setVector(ColumnVector vector) {
    values = ((DoubleColumnVector) vector).vector;
    first = values[0];
  }

  public double get(int row) {
    return repeating ? first : values[row];
  }
}
