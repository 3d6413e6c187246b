package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.function.Function;

/** A float or a double. */
public final class FloatingCodec<T extends Number> extends LeafCodec<T> {
  private final Function<Number, T> narrow;

  public FloatingCodec(SqlKind kind, Function<Number, T> narrow) {
    super(
        kind,
        Packer.LONG.as(
            // Reversed, since the low bits are often zero and small numbers are short.
            value -> Long.reverse(Double.doubleToRawLongBits(value.doubleValue())),
            bits -> narrow.apply(Double.longBitsToDouble(Long.reverse(bits)))));
    this.narrow = narrow;
  }

  /** An integer that went to a float through a double would be rounded twice. */
  @Override
  public boolean needsOnlyCast(SqlType given) {
    return given.kind() == SqlKind.FLOAT
        || (kind() == SqlKind.DOUBLE && (given.kind() == kind() || given.kind().isWhole()));
  }

  @Override
  public ValueReader<T> reader(SqlType given, CallContext context) {
    return needsOnlyCast(given)
        ? (source, at) -> narrow.apply(source.getDouble(at))
        : numbers(given).then(narrow);
  }

  @Override
  public ValueWriter<T> writer(CallContext context) {
    return writing((sink, at, value) -> sink.setDouble(at, value.doubleValue()));
  }
}
