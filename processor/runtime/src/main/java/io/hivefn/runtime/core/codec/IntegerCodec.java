package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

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
        ? new Cast()
        : numbers(given).then(number -> narrow.apply(number.longValue()));
  }

  @Override
  public ValueWriter<T> writer(CallContext context) {
    return writing((sink, at, value) -> sink.setLong(at, widen.applyAsLong(value)));
  }

  private final class Cast implements ValueReader.Plain<T> {
    @Override
    public T read(Source source, int at) {
      return narrow.apply(source.getLong(at));
    }

    @Override
    public @Nullable Long onlyLongOf(Object value) {
      return kind() == SqlKind.BIGINT && value instanceof Long ? (Long) value : null;
    }
  }
}
