package io.hivefn.runtime.core.codec;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An immutable Java type that wraps the values of another. */
public class WrapperCodec<T, U> extends ForwardingCodec<T, U> {
  final Function<U, @Nullable T> wrap;
  final Function<T, @Nullable U> unwrap;

  public WrapperCodec(
      Codec<U> underlying, Function<U, @Nullable T> wrap, Function<T, @Nullable U> unwrap) {
    super(underlying);
    this.wrap = wrap;
    this.unwrap = unwrap;
  }

  @Override
  public ValueReader<T> reader(SqlType given, CallContext context) {
    return underlying.reader(given, context).then(wrap);
  }

  @Override
  public ValueWriter<T> writer(CallContext context) {
    return underlying.writer(context).after(unwrap);
  }

  @Override
  public Packer<T> packer(CallContext context, String place) {
    return underlying
        .packer(context, place)
        .as(
            value -> requireNonNull(unwrap.apply(value)),
            value -> requireNonNull(wrap.apply(value)));
  }

  @Override
  public boolean isImmutable() {
    return true;
  }
}
