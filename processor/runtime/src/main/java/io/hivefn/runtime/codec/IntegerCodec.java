package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.LongColumnReader;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.function.LongFunction;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** An integer of any width. */
final class IntegerCodec<T extends Number> extends LeafCodec<T> {
  private final LongFunction<T> narrow;

  IntegerCodec(SqlKind kind, LongFunction<T> narrow) {
    super(kind, Packer.LONG.as(Number::longValue, narrow::apply));
    this.narrow = narrow;
  }

  @Override
  ValueReader<T> reader(PrimitiveReader source) {
    return raw -> narrow.apply(source.asLong(raw));
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    SqlKind width = kind();
    return new ValueWriter<T>(width.inspector()) {
      @Override
      public Object write(T value, @Nullable Object spare) {
        return writeLong(value.longValue(), spare);
      }

      @Override
      public Object writeLong(long value, @Nullable Object spare) {
        if (width == SqlKind.BIGINT) {
          LongWritable writable = spare == null ? new LongWritable() : (LongWritable) spare;
          writable.set(value);
          return writable;
        }
        if (width == SqlKind.INT) {
          IntWritable writable = spare == null ? new IntWritable() : (IntWritable) spare;
          writable.set((int) value);
          return writable;
        }
        if (width == SqlKind.SMALLINT) {
          ShortWritable writable = spare == null ? new ShortWritable() : (ShortWritable) spare;
          writable.set((short) value);
          return writable;
        }
        ByteWritable writable = spare == null ? new ByteWritable() : (ByteWritable) spare;
        writable.set((byte) value);
        return writable;
      }
    };
  }

  @Override
  public ColumnReader<T> columnReader(SqlType given, Scope scope) {
    if (given.kind().feedsOnlyLeniently(kind())) {
      return super.columnReader(given, scope);
    }
    return new LongColumnReader<>(narrow);
  }

  @Override
  public ColumnWriter<T> columnWriter(Scope scope) {
    return (cells, row, value) -> cells.setLong(row, value.longValue());
  }
}
