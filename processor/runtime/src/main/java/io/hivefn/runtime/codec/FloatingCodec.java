package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.DoubleColumnReader;
import io.hivefn.runtime.column.LongColumnReader;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.jspecify.annotations.Nullable;

/** A float or a double. */
final class FloatingCodec<T extends Number> extends LeafCodec<T> {
  private final Function<Number, T> narrow;

  FloatingCodec(SqlKind kind, Function<Number, T> narrow) {
    super(
        kind,
        Packer.LONG.as(
            // Reversed, since the low bits are often zero and small numbers are short.
            value -> Long.reverse(Double.doubleToRawLongBits(value.doubleValue())),
            bits -> narrow.apply(Double.longBitsToDouble(Long.reverse(bits)))));
    this.narrow = narrow;
  }

  @Override
  ValueReader<T> reader(PrimitiveReader source) {
    return raw -> {
      Object number = source.parsed(raw, kind());
      return number == null ? null : narrow.apply((Number) number);
    };
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    boolean isFloat = kind() == SqlKind.FLOAT;
    return new ValueWriter<T>(kind().inspector()) {
      @Override
      public Object write(T value, @Nullable Object spare) {
        return writeDouble(value.doubleValue(), spare);
      }

      @Override
      public Object writeDouble(double value, @Nullable Object spare) {
        if (isFloat) {
          FloatWritable writable = spare == null ? new FloatWritable() : (FloatWritable) spare;
          writable.set((float) value);
          return writable;
        }
        DoubleWritable writable = spare == null ? new DoubleWritable() : (DoubleWritable) spare;
        writable.set(value);
        return writable;
      }
    };
  }

  @Override
  public ColumnReader<T> columnReader(SqlType given, Scope scope) {
    if (given.kind().isWhole()) {
      return new LongColumnReader<>(narrow::apply);
    }
    if (given.kind() != SqlKind.FLOAT && given.kind() != kind()) {
      return super.columnReader(given, scope);
    }
    return new DoubleColumnReader<>(narrow::apply, given.kind() == SqlKind.FLOAT);
  }

  @Override
  public ColumnWriter<T> columnWriter(Scope scope) {
    return (cells, row, value) -> cells.setDouble(row, value.doubleValue());
  }
}
