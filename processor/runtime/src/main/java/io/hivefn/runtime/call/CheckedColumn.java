package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.common.ValueException;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** An argument whose codec has a column reader that can fail. Its errors name the argument. */
final class CheckedColumn<T> extends ArgumentColumn<T> {
  private final String place;
  private final ColumnReader<T> reader;

  @SuppressWarnings("unchecked") // The reader is the codec's.
  CheckedColumn(Parameter parameter, int index, ColumnReader<T> reader) {
    super(parameter, index, ((Codec<T>) parameter.codec).copier());
    place = parameter.place(index);
    this.reader = reader;
  }

  @Override
  protected void setVector(ColumnVector vector) {
    super.setVector(vector);
    reader.load(vector);
  }

  @Override
  @Nullable T read(int row) {
    try {
      return reader.get(row);
    } catch (ValueException e) {
      throw e.within(place);
    }
  }
}
