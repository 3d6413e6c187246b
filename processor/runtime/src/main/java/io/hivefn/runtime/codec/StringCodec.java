package io.hivefn.runtime.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.column.BytesColumnReader;
import io.hivefn.runtime.column.BytesForm;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import org.jspecify.annotations.Nullable;

/** A string, decoded. String's own conversions are twice as fast as those of Text. */
final class StringCodec extends LeafCodec<String> {
  StringCodec() {
    super(SqlKind.STRING, Packer.of(PartialWriter::writeString, PartialReader::readString));
  }

  @Override
  ValueReader<String> reader(PrimitiveReader source) {
    return source::asString;
  }

  @Override
  public ValueWriter<String> writer(Scope scope) {
    return new ValueWriter<String>(kind().inspector()) {
      @Override
      public Object write(String value, @Nullable Object spare) {
        byte[] bytes = value.getBytes(UTF_8);
        return TextCodec.textOf(bytes, 0, bytes.length, spare);
      }
    };
  }

  @Override
  public ColumnReader<String> columnReader(SqlType given, Scope scope) {
    if (given.kind() != SqlKind.STRING) {
      return super.columnReader(given, scope);
    }
    return new BytesColumnReader<>(new Utf8(), true);
  }

  @Override
  public ColumnWriter<String> columnWriter(Scope scope) {
    return (cells, row, value) -> cells.setBytes(row, value.getBytes(UTF_8));
  }

  private static final class Utf8 implements BytesForm<String> {
    @Override
    public String convert(byte[] buffer, int start, int length) {
      return new String(buffer, start, length, UTF_8);
    }

    @Override
    public byte @Nullable [] onlyBytesOf(Object value) {
      return value instanceof String && hasOneEncoding((String) value)
          ? ((String) value).getBytes(UTF_8)
          : null;
    }

    /**
     * Any bytes that are not UTF-8 decode to the replacement character, and half of a pair has no
     * bytes.
     */
    private static boolean hasOneEncoding(String text) {
      for (int i = 0; i < text.length(); i++) {
        if (text.charAt(i) >= Character.MIN_SURROGATE) {
          return false;
        }
      }
      return true;
    }
  }
}
