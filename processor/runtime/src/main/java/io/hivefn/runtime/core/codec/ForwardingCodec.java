package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;

/** A Java type that has the SQL type of another. */
public abstract class ForwardingCodec<T, U> extends Codec<T> {
  protected final Codec<U> underlying;

  protected ForwardingCodec(Codec<U> underlying) {
    this.underlying = underlying;
  }

  @Override
  public final int distanceFrom(SqlType given, CallContext context) {
    return underlying.distanceFrom(given, context);
  }

  @Override
  public final SqlKind kind() {
    return underlying.kind();
  }

  @Override
  public final String toString() {
    return underlying.toString();
  }
}
