package io.hivefn.runtime.codec;

import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;

/** A Java type that has the SQL type of another. */
public abstract class ForwardingCodec<T, U> extends Codec<T> {
  protected final Codec<U> underlying;

  protected ForwardingCodec(Codec<U> underlying) {
    this.underlying = underlying;
  }

  @Override
  public final int distanceFrom(SqlType given, Scope scope) {
    return underlying.distanceFrom(given, scope);
  }

  @Override
  public final SqlKind kind() {
    return underlying.kind();
  }

  @Override
  public final String toString() {
    return underlying.toString();
  }

  /** Reads the argument now if it is a constant, so that a bad one stops the query at planning. */
  protected final void checkConstant(PlannedArgument argument) {
    if (argument.isConstant()) {
      argument.read(this);
    }
  }
}
