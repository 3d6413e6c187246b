package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.BytesColumnReader;
import io.hivefn.runtime.column.BytesForm;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.Arrays;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** A string, as its bytes. */
final class TextCodec extends LeafCodec<Text> {
  private static final Packer<Text> PACKER =
      Packer.of(
          (out, text) -> out.writeBytes(text.getBytes(), text.getLength()),
          in -> new Text(in.readBytes()));

  private final boolean mutable;

  /** Only a Text that the user's code gets can change. */
  TextCodec(boolean mutable) {
    super(SqlKind.STRING, mutable ? PACKER.mutable() : PACKER);
    this.mutable = mutable;
  }

  static Text textOf(byte[] bytes, int start, int length, @Nullable Object spare) {
    Text text = spare == null ? new Text() : (Text) spare;
    text.set(bytes, start, length);
    return text;
  }

  @Override
  ValueReader<Text> reader(PrimitiveReader source) {
    return raw -> source.asText(raw, new Text());
  }

  @Override
  public ValueReader<Text> borrowingReader(ObjectInspector inspector, Scope scope) {
    PrimitiveReader source = new PrimitiveReader(inspector, scope);
    Text borrowed = new Text();
    return raw -> source.asText(raw, borrowed);
  }

  @Override
  public ValueWriter<Text> writer(Scope scope) {
    return new ValueWriter<Text>(kind().inspector()) {
      @Override
      public Object write(Text value, @Nullable Object spare) {
        return textOf(value.getBytes(), 0, value.getLength(), spare);
      }
    };
  }

  @Override
  public ColumnReader<Text> columnReader(SqlType given, Scope scope) {
    if (given.kind() != SqlKind.STRING) {
      return super.columnReader(given, scope);
    }
    return new BytesColumnReader<>(new Copies(), false);
  }

  @Override
  public ColumnReader<Text> borrowingColumnReader(SqlType given, Scope scope) {
    if (given.kind() != SqlKind.STRING) {
      return columnReader(given, scope);
    }
    Text borrowed = new Text();
    return new BytesColumnReader<>(
        (buffer, start, length) -> textOf(buffer, start, length, borrowed), false);
  }

  @Override
  public ColumnWriter<Text> columnWriter(Scope scope) {
    return (cells, row, value) -> cells.copyBytes(row, value.getBytes(), value.getLength());
  }

  @Override
  public boolean isImmutable() {
    return !mutable;
  }

  private static final class Copies implements BytesForm<Text> {
    @Override
    public Text convert(byte[] buffer, int start, int length) {
      return textOf(buffer, start, length, null);
    }

    @Override
    public byte @Nullable [] onlyBytesOf(Object value) {
      return value instanceof Text
          ? Arrays.copyOf(((Text) value).getBytes(), ((Text) value).getLength())
          : null;
    }
  }
}
