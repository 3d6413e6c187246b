package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.SqlValue;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** A string, as its bytes. */
public final class TextCodec extends LeafCodec<Text> {
  private static final Packer<Text> PACKER =
      Packer.of(
          (out, text) -> out.writeBytes(text.getBytes(), text.getLength()),
          in -> new Text(in.readBytes()));

  private final boolean mutable;

  /** Only a Text that the user's code gets can change. */
  public TextCodec(boolean mutable) {
    super(SqlKind.STRING, mutable ? PACKER.mutable() : PACKER);
    this.mutable = mutable;
  }

  @Override
  public ValueReader<Text> reader(SqlType given, CallContext context) {
    return given.kind() == SqlKind.STRING
        ? new Copies(null)
        : (source, at) -> new Text(SqlValue.format(source.getValue(at)));
  }

  @Override
  public ValueReader<Text> borrowingReader(SqlType given, CallContext context) {
    return given.kind() == SqlKind.STRING ? new Copies(new Text()) : reader(given, context);
  }

  @Override
  public ValueWriter<Text> writer(CallContext context) {
    return writing((sink, at, text) -> sink.copyBytes(at, text.getBytes(), text.getLength()));
  }

  @Override
  public boolean isImmutable() {
    return !mutable;
  }

  private static final class Copies implements ValueReader<Text>, BytesForm<Text> {
    /** Null if each value gets a Text of its own. */
    private final @Nullable Text target;

    Copies(@Nullable Text target) {
      this.target = target;
    }

    @Override
    public @Nullable Text read(Source source, int at) {
      return source.getBytes(at, this);
    }

    @Override
    public Text convert(byte[] buffer, int start, int length) {
      Text text = target == null ? new Text() : target;
      text.set(buffer, start, length);
      return text;
    }

    @Override
    public boolean isPlain() {
      return target == null;
    }

    @Override
    public byte @Nullable [] onlyBytesOf(Object value) {
      return value instanceof Text
          ? Arrays.copyOf(((Text) value).getBytes(), ((Text) value).getLength())
          : null;
    }
  }
}
