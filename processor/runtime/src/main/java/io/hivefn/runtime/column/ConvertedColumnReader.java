package io.hivefn.runtime.column;

import java.util.function.Function;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** Passes another reader's values through a conversion, once for a batch in which they repeat. */
public final class ConvertedColumnReader<T> extends ColumnReader<T> {
  private final ColumnReader<?> source;
  private final Function<Object, T> conversion;
  private final boolean mayBeRepeated;
  private @Nullable T repeated;

  public ConvertedColumnReader(
      ColumnReader<?> source, Function<Object, T> conversion, boolean mayBeRepeated) {
    this.mayBeRepeated = mayBeRepeated;
    this.source = source;
    this.conversion = conversion;
  }

  /** Even a constant is read again: the last batch may have been in a task that has closed it. */
  @Override
  void startBatch() {
    repeated = null;
  }

  @Override
  void setConstant(Object value) {
    source.setConstant(value);
  }

  @Override
  void setVector(ColumnVector vector) {
    source.repeating = repeating;
    source.setVector(vector);
  }

  @Override
  public T get(int row) {
    if (!repeating || !mayBeRepeated) {
      return conversion.apply(source.get(row));
    }
    if (repeated == null) {
      repeated = conversion.apply(source.get(0));
    }
    return repeated;
  }
}
