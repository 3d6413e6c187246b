package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands Java values to an engine as values of one SQL type. */
public final class ValueWriter<T> {
  /** Writes a value that is not null. */
  @FunctionalInterface
  public interface Body<T> {
    void write(Sink sink, int at, T value);
  }

  private final SqlType type;
  private final Body<T> body;

  public ValueWriter(SqlType type, Body<T> body) {
    this.type = type;
    this.body = body;
  }

  public SqlType type() {
    return type;
  }

  public void write(Sink sink, int at, @Nullable T value) {
    if (value == null) {
      sink.setNull(at);
    } else {
      body.write(sink, at, value);
    }
  }

  /** A writer of another Java type that is first turned into this one. */
  public <S> ValueWriter<S> after(Function<S, @Nullable T> step) {
    return new ValueWriter<>(type, (sink, at, value) -> write(sink, at, step.apply(value)));
  }
}
