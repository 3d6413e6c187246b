package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.Parameter;
import io.hivefn.runtime.type.SqlKind;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** A Pattern, an enum or a prepared argument, read by the same code as in row mode. */
public final class ObjectInput<T> extends Input {
  private final Parameter<T> parameter;
  private final BytesInput bytes = new BytesInput();
  private final LongInput longs = new LongInput();
  private double[] doubles = {};
  private @Nullable Object constant;
  private @Nullable T repeated;

  ObjectInput(Parameter<T> parameter) {
    this.parameter = parameter;
  }

  @Override
  void setConstant(Object value) {
    SqlKind kind = parameter.type().kind();
    if (kind == SqlKind.STRING && value instanceof byte[]) {
      constant = new Text((byte[]) value);
    } else if (kind == SqlKind.BOOLEAN && value instanceof Number) {
      constant = ((Number) value).intValue() != 0;
    } else {
      constant = value;
    }
  }

  /** Even a constant is read again: the last batch may have been in a task that has closed it. */
  @Override
  void startBatch() {
    repeated = null;
  }

  @Override
  void setVector(ColumnVector vector) {
    if (vector instanceof DoubleColumnVector) {
      doubles = ((DoubleColumnVector) vector).vector;
    } else {
      Input source = vector instanceof BytesColumnVector ? bytes : longs;
      source.repeating = false;
      source.setVector(vector);
    }
  }

  public T get(int row) {
    if (!repeating) {
      return parameter.read(fetch(row));
    }
    if (repeated == null) {
      repeated = parameter.read(fetch(0));
    }
    return repeated;
  }

  /** For a nullable parameter, whose loader may give null too. */
  public @Nullable T getNullable(int row) {
    return isNull(row) ? null : parameter.readNullable(fetch(repeating ? 0 : row));
  }

  private Object fetch(int index) {
    if (constant != null) {
      return constant;
    }
    switch (parameter.type().kind()) {
      case STRING:
        return bytes.text(index);
      case BINARY:
        return bytes.binary(index);
      case BOOLEAN:
        return longs.get(index) != 0;
      case FLOAT:
      case DOUBLE:
        return doubles[index];
      default:
        return longs.get(index);
    }
  }
}
