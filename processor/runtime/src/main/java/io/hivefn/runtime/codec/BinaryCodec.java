package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.BytesColumnReader;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.sql.SqlKind;
import java.util.Arrays;
import java.util.function.Function;
import org.apache.hadoop.io.BytesWritable;

/** A binary. */
final class BinaryCodec extends LeafCodec<byte[]> {
  BinaryCodec() {
    super(
        SqlKind.BINARY,
        Packer.<byte[]>of(
                (out, bytes) -> out.writeBytes(bytes, bytes.length), PartialReader::readBytes)
            .mutable());
  }

  @Override
  ValueReader<byte[]> reader(PrimitiveReader source) {
    return raw -> (byte[]) source.asJava(raw);
  }

  @Override
  public ValueWriter<byte[]> writer(Scope scope) {
    return ValueWriter.of(kind().inspector(), bytes -> new BytesWritable(bytes.clone()));
  }

  @Override
  public ColumnReader<byte[]> columnReader(Function<Object, byte[]> inRowMode) {
    return new BytesColumnReader<byte[]>(false) {
      @Override
      protected byte[] convert(byte[] buffer, int start, int length) {
        return Arrays.copyOfRange(buffer, start, start + length);
      }
    };
  }

  @Override
  public ColumnWriter<byte[]> columnWriter() {
    return (cells, row, value) -> cells.copyBytes(row, value, value.length);
  }
}
