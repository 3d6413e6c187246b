package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the fields of a struct in a batch. */
final class ColumnSink extends FieldSink {
  private final ColumnWriter<Object>[] writers;
  private Cells cells = new Cells();
  private int row;

  @SuppressWarnings({"unchecked", "rawtypes"}) // Each writer gets the values of its own field.
  ColumnSink(List<? extends Field<?, ?>> fields, Scope scope) {
    super(fields);
    writers =
        fields.stream().map(field -> field.type.columnWriter(scope)).toArray(ColumnWriter[]::new);
  }

  <S> void write(S struct, Source<S> source, Cells target, int targetRow) {
    if (cells != target) {
      cells = target;
    }
    row = targetRow;
    take(struct, source);
  }

  @Override
  void write(@Nullable Object value) {
    writers[index].writeNullable(cells.part(index), row, value);
  }

  @Override
  public void putLong(long value) {
    cells.part(index++).setLong(row, value);
  }

  @Override
  public void putDouble(double value) {
    cells.part(index++).setDouble(row, value);
  }
}
