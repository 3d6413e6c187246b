package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.LongColumnReader;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.io.BooleanWritable;
import org.jspecify.annotations.Nullable;

/** A boolean. */
final class BooleanCodec extends LeafCodec<Boolean> {
  BooleanCodec() {
    super(SqlKind.BOOLEAN, Packer.LONG.as(truth -> truth ? 1L : 0L, number -> number != 0));
  }

  @Override
  ValueReader<Boolean> reader(PrimitiveReader source) {
    return source::asBoolean;
  }

  @Override
  public ValueWriter<Boolean> writer(Scope scope) {
    return new ValueWriter<Boolean>(kind().inspector()) {
      @Override
      public Object write(Boolean value, @Nullable Object spare) {
        BooleanWritable writable = spare == null ? new BooleanWritable() : (BooleanWritable) spare;
        writable.set(value);
        return writable;
      }

      @Override
      public Object writeLong(long value, @Nullable Object spare) {
        return write(value != 0, spare);
      }
    };
  }

  @Override
  public ColumnReader<Boolean> columnReader(SqlType given, Scope scope) {

    return new LongColumnReader<>(number -> number != 0);
  }

  @Override
  public ColumnWriter<Boolean> columnWriter(Scope scope) {
    return Cells::setBoolean;
  }
}
