package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/** An integer of any width, or a boolean as 0 or 1. */
public final class IntegerCodec<T> extends LeafCodec<T> {
  private final LongFunction<T> narrow;
  private final ToLongFunction<? super T> widen;

  public IntegerCodec(SqlKind kind, LongFunction<T> narrow, ToLongFunction<? super T> widen) {
    super(kind, Packer.LONG.as(widen::applyAsLong, narrow::apply));
    this.narrow = narrow;
    this.widen = widen;
  }

  @Override
  public boolean needsOnlyCast(SqlType given) {
    return !given.kind().feedsOnlyLeniently(kind());
  }

  @Override
  public ValueReader<T> reader(SqlType given, CallContext context) {
    return needsOnlyCast(given)
        ? (ValueReader.Plain<T>) (source, at) -> narrow.apply(source.getLong(at))
        : numbers(given).then(number -> narrow.apply(number.longValue()));
  }

  @Override
  public ValueWriter<T> writer(CallContext context) {
    return writing((sink, at, value) -> sink.setLong(at, widen.applyAsLong(value)));
  }
}
