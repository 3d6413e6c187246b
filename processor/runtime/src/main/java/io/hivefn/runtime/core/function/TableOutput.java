package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.sql.Sink;

/** Where an engine takes the rows of a table function. */
public interface TableOutput {
  /** Each element of the stream is written to its position 0. */
  Sink sink();

  /** The row that was just written, which the next one leaves alone. */
  Object row();

  void send(Object row) throws Exception;

  /** Whether the engine wants no more rows, as after a LIMIT. */
  boolean isDone();
}
