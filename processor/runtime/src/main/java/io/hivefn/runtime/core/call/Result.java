package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.ValueException;
import org.jspecify.annotations.Nullable;

/** Writes a call's results. Its errors say that the result is at fault. */
public final class Result<T> {
  private final ValueWriter<T> writer;
  private final Sink sink;

  Result(ValueWriter<T> writer, Sink sink) {
    this.writer = writer;
    this.sink = sink;
  }

  public void set(int row, @Nullable T value) {
    try {
      writer.write(sink, row, value);
    } catch (ValueException e) {
      throw e.within("the result");
    }
  }
}
