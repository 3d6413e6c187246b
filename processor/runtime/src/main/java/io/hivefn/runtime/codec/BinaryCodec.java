package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.BytesColumnReader;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.Arrays;
import java.util.function.UnaryOperator;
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
    return ValueWriter.reusing(
        kind().inspector(),
        (bytes, spare) -> {
          // Some of Hive's code takes the whole buffer, so it must be as long as the value.
          if (spare == null || ((BytesWritable) spare).getLength() != bytes.length) {
            return new BytesWritable(bytes.clone());
          }
          System.arraycopy(bytes, 0, ((BytesWritable) spare).getBytes(), 0, bytes.length);
          return spare;
        });
  }

  @Override
  public ColumnReader<byte[]> columnReader(SqlType given, Scope scope) {

    return new BytesColumnReader<>(
        (buffer, start, length) -> Arrays.copyOfRange(buffer, start, start + length), false);
  }

  @Override
  public ColumnWriter<byte[]> columnWriter(Scope scope) {
    return (cells, row, value) -> cells.copyBytes(row, value, value.length);
  }

  @Override
  public boolean isImmutable() {
    return false;
  }

  @Override
  public UnaryOperator<byte[]> copier() {
    return byte[]::clone;
  }
}
