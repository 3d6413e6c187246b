package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.column.ColumnReader;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** An argument that is worth reading only once for a batch in which it repeats. */
abstract class ArgumentColumn<T> extends ColumnReader<T> {
  private final Parameter parameter;
  private final int index;

  /** Null if each row must be read anew. */
  private final @Nullable UnaryOperator<T> copier;

  private @Nullable T repeated;

  ArgumentColumn(Parameter parameter, int index, @Nullable UnaryOperator<T> copier) {
    this.parameter = parameter;
    this.index = index;
    this.copier = copier;
  }

  abstract @Nullable T read(int row);

  /** Even a constant is read again: the last batch may have been in a task that has closed it. */
  @Override
  protected void setVector(ColumnVector vector) {
    repeated = null;
  }

  @Override
  public final @Nullable T get(int row) {
    if (repeated != null) {
      return requireNonNull(copier).apply(repeated);
    }
    T value = read(row);
    if (value == null) {
      if (parameter.isStrict()) {
        throw parameter.becameNull(index);
      }
    } else if (repeating && copier != null) {
      repeated = value;
      return copier.apply(value);
    }
    return value;
  }
}
