package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.Slice;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** A column whose values are those of a type variable. */
final class SqlValueColumn extends ColumnReader<SqlValue> {
  private final ColumnReader<?> plain;

  SqlValueColumn(ColumnReader<?> plain) {
    this.plain = plain;
  }

  @Override
  protected void setVector(ColumnVector vector) {
    plain.load(vector);
  }

  @Override
  public @Nullable SqlValue get(int row) {
    Object value = plain.get(row);
    return value == null ? null : new SqlValue(value);
  }

  @Override
  public @Nullable Slice<SqlValue> slice(int start, int length) {
    Slice<?> values = plain.slice(start, length);
    return values == null ? null : new Wrapped(values);
  }

  private static final class Wrapped extends Slice<SqlValue> {
    private final Slice<?> values;

    Wrapped(Slice<?> values) {
      super(values.size());
      this.values = values;
    }

    @Override
    protected SqlValue convert(int index) {
      return new SqlValue(values.get(index));
    }

    /** Strings and bigints are equal in SQL just as in Java. */
    @Override
    public int find(Object value, int first, int step) {
      Object wanted = value instanceof SqlValue ? ((SqlValue) value).plain() : null;
      return wanted instanceof Text || wanted instanceof Long
          ? values.find(wanted, first, step)
          : super.find(value, first, step);
    }
  }
}
