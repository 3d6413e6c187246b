package io.hivefn.runtime.core.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.SqlValue;
import io.hivefn.runtime.core.sql.ValueException;
import org.jspecify.annotations.Nullable;

/** A string, decoded. String's own conversions are twice as fast as those of Text. */
public final class StringCodec extends LeafCodec<String> {
  private final SqlType written;

  /** It is written as a string, a char or a varchar. */
  public StringCodec(SqlType written) {
    super(SqlKind.STRING, Packer.STRING);
    this.written = written;
  }

  @Override
  public ValueReader<String> reader(SqlType given, CallContext context) {
    return given.kind() == SqlKind.STRING
        ? new Utf8()
        : (source, at) -> SqlValue.format(source.getValue(at));
  }

  @Override
  public ValueWriter<String> writer(CallContext context) {
    int limit = written.precision();
    return new ValueWriter<>(
        written,
        (sink, at, text) -> {
          // An engine would cut it in silence.
          if (limit > 0 && text.codePointCount(0, text.length()) > limit) {
            throw new ValueException("the text is too long for " + written);
          }
          sink.setBytes(at, text.getBytes(UTF_8));
        });
  }

  private static final class Utf8 implements ValueReader.Plain<String> {
    @Override
    public String read(Source source, int at) {
      return source.getString(at);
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
