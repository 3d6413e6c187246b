package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.common.ValueException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a struct in a batch. */
final class ColumnFields extends FieldValues {
  private final ColumnReader<?>[] readers;
  int row;

  ColumnFields(List<ColumnReader<?>> readers) {
    this.readers = readers.toArray(new ColumnReader<?>[0]);
  }

  @Override
  @Nullable Object get(Field<?, ?> field) {
    try {
      return readers[field.index].getNullable(row);
    } catch (ValueException e) {
      throw e.within(field.place());
    }
  }

  @Override
  long getLong(Field<?, ?> field) {
    ColumnReader<?> reader = readers[field.index];
    return reader.isPlain() && !reader.isNull(row) ? reader.getLong(row) : super.getLong(field);
  }

  @Override
  double getDouble(Field<?, ?> field) {
    ColumnReader<?> reader = readers[field.index];
    return reader.isPlain() && !reader.isNull(row) ? reader.getDouble(row) : super.getDouble(field);
  }
}
