package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.DecimalCodec;
import io.hivefn.runtime.core.codec.RepeatReader;
import io.hivefn.runtime.core.codec.TextCodec;
import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.codec.WrapperCodec;
import io.hivefn.runtime.core.nested.StructCodec;
import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Distance;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.SqlValue;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A method's type variable, which takes its SQL type from the call. */
public final class VariableCodec extends Codec<SqlValue> {
  private final String name;

  VariableCodec(String name) {
    this.name = name;
  }

  @Override
  public int distanceFrom(SqlType given, CallContext context) {
    if (given.contains(SqlKind.OTHER) || !context.widen(name, given)) {
      return Distance.REFUSED;
    }
    return given.kind() == SqlKind.VOID ? 0 : Distance.TYPE_VARIABLE;
  }

  @Override
  public ValueReader<SqlValue> reader(SqlType given, CallContext context) {
    return valuesOf(context.typeOf(name)).reader(given, context);
  }

  @Override
  public ValueWriter<SqlValue> writer(CallContext context) {
    return valuesOf(context.typeOf(name)).writer(context);
  }

  @Override
  public boolean isImmutable() {
    return true;
  }

  /** Any SQL type, with its values as {@link SqlValue}s. */
  public static Codec<SqlValue> valuesOf(SqlType type) {
    return wrapped(plainType(type));
  }

  @SuppressWarnings("unchecked") // A value is only written as the type that it was read as.
  private static <U> Codec<SqlValue> wrapped(Codec<U> plain) {
    return new WrapperCodec<SqlValue, U>(plain, SqlValue::new, value -> (U) value.plain()) {
      @Override
      public ValueReader<SqlValue> reader(SqlType given, CallContext context) {
        return new Wrapping(plain.reader(given, context));
      }
    };
  }

  /**
   * Is as plain as the reader that it wraps, or {@code List<T>.contains} would take a query a
   * quarter longer.
   */
  private static final class Wrapping implements ValueReader<SqlValue> {
    private final ValueReader<?> plain;

    Wrapping(ValueReader<?> plain) {
      this.plain = plain;
    }

    @Override
    public @Nullable SqlValue read(Source source, int at) {
      Object value = plain.read(source, at);
      return value == null ? null : new SqlValue(value);
    }

    @Override
    public boolean isPlain() {
      return plain.isPlain();
    }

    @Override
    public byte @Nullable [] onlyBytesOf(Object value) {
      return value instanceof SqlValue ? plain.onlyBytesOf(((SqlValue) value).plain()) : null;
    }

    @Override
    public @Nullable Long onlyLongOf(Object value) {
      return value instanceof SqlValue ? plain.onlyLongOf(((SqlValue) value).plain()) : null;
    }
  }

  /**
   * Reads keys that are equal for equal SQL values, from one source. Arrays and plain classes have
   * no useful equals.
   */
  public static ValueReader<?> keys(SqlType type, CallContext context) {
    return new RepeatReader<>(valuesOf(type).reader(type, context), key -> key);
  }

  private static Codec<?> plainType(SqlType type) {
    switch (type.kind()) {
      case VOID:
      case STRING:
        return new TextCodec(false);
      case TIMESTAMP:
        return TimeCodecs.passingThrough(type);
      case DECIMAL:
        return new DecimalCodec(type.precision(), type.scale(), RoundingMode.UNNECESSARY);
      case ARRAY:
        return Codecs.list(valuesOf(type.parts().get(0)));
      case MAP:
        return Codecs.map(valuesOf(type.parts().get(0)), valuesOf(type.parts().get(1)));
      case STRUCT:
        return StructCodec.ofList(type, VariableCodec::valuesOf);
      default:
        return Leaves.codecOf(type.kind());
    }
  }

  @Override
  public Packer<SqlValue> packer(CallContext context, String place) {
    return valuesOf(context.typeOf(name)).packer(context, place);
  }

  @Override
  public SqlKind kind() {
    return SqlKind.VOID;
  }

  @Override
  public String toString() {
    return name;
  }
}
