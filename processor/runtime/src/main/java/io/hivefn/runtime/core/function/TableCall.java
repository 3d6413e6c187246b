package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.EngineFailure;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Result;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/** A bound call of a table function, which drains the method's streams into the engine. */
public final class TableCall {
  /** With nullOn, so many rows of one call are held back in case the stream fails later. */
  private static final int HELD_ROWS = 100_000;

  /** Asking for each row whether the engine wants more would slow a cheap function down. */
  private static final int ROWS_BETWEEN_CHECKS = 256;

  private final BoundCall call;
  private final TableOverload overload;
  private final Inputs inputs;
  private final TableOverload.RowCall rowCall;
  private final Result<Object> result;
  private final TableOutput output;
  private int rowsUntilCheck;
  private boolean failed;

  /** Ends a stream early. Not an Exception, which the stream's own stages might catch. */
  @SuppressWarnings("ExtendsError")
  private static final class EnoughRows extends Error {
    private static final long serialVersionUID = 1;

    EnoughRows() {
      super(null, null, true, false);
    }
  }

  public TableCall(BoundCall call, List<? extends Source> arguments, TableOutput output) {
    this.call = call;
    this.output = output;
    overload = (TableOverload) call.overload();
    inputs = new Inputs(call, arguments);
    rowCall = overload.body.apply(inputs);
    result = call.resultIn(output.sink());
  }

  /** Sends the rows for the input row at position 0. */
  public void process() throws Throwable {
    try {
      if (inputs.hasNull(0)) {
        return;
      }
      if (call.signature().hasNullOn()) {
        processAllOrNothing();
      } else {
        drain(rowCall.call(0), element -> send(written(element)));
      }
    } catch (Throwable e) {
      failUnlessEnough(e);
    }
  }

  /** Sends the rows that follow the last input row's. */
  public void finish() throws Throwable {
    try {
      if (!failed) {
        drain(overload.finish.apply(call), element -> send(written(element)));
      }
    } catch (Throwable e) {
      failUnlessEnough(e);
    }
  }

  private void failUnlessEnough(Throwable thrown) throws Throwable {
    if (!(thrown instanceof EnoughRows) || thrown.getSuppressed().length > 0) {
      failed = true;
      // What EnoughRows has suppressed came from closing the stream.
      throw thrown instanceof EnoughRows ? thrown.getSuppressed()[0] : thrown;
    }
  }

  private void processAllOrNothing() throws Throwable {
    List<Object> held = new ArrayList<>();
    AtomicBoolean sentSome = new AtomicBoolean();
    try {
      drain(
          rowCall.call(0),
          element -> {
            if (held.size() == HELD_ROWS) {
              sentSome.set(true);
              held.forEach(this::send);
              held.clear();
            }
            held.add(written(element));
          });
    } catch (Throwable e) {
      if (e instanceof EnoughRows || !call.swallows(e)) {
        throw e;
      }
      if (sentSome.get()) {
        throw new ValueException(
            e
                + " came after more than "
                + HELD_ROWS
                + " rows, too late for nullOn to withdraw them",
            e);
      }
      return;
    }
    held.forEach(this::send);
  }

  /** Pushes, since a stream's iterator would buffer each flatMap whole. Closes the source. */
  private static void drain(@Nullable Object source, Consumer<@Nullable Object> sink)
      throws Exception {
    if (source instanceof BaseStream) {
      try (BaseStream<?, ?> stream = (BaseStream<?, ?>) source) {
        // Sequential, because the engine's operators belong to this thread.
        stream.sequential().spliterator().forEachRemaining(sink);
      }
    } else if (source instanceof AutoCloseable) {
      try (AutoCloseable iterator = (AutoCloseable) source) {
        ((Iterator<?>) iterator).forEachRemaining(sink);
      }
    } else if (source != null) {
      ((Iterator<?>) source).forEachRemaining(sink);
    }
  }

  private Object written(@Nullable Object element) {
    result.set(0, element);
    return output.row();
  }

  private void send(Object row) {
    if (--rowsUntilCheck < 0) {
      stopIfUnwanted();
    }
    try {
      output.send(row);
    } catch (Exception e) {
      throw new EngineFailure(e);
    }
  }

  private void stopIfUnwanted() {
    rowsUntilCheck = ROWS_BETWEEN_CHECKS;
    if (output.isDone()) {
      throw new EnoughRows();
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new EngineFailure(new InterruptedException("The task was cancelled"));
    }
  }
}
