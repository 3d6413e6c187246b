package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.EngineFailure;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Result;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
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
  private final Consumer<@Nullable Object> taker = this::take;
  private final List<Object> held = new ArrayList<>();
  private int rowsUntilCheck;
  private boolean failed;

  // Of the stream that is open.
  private @Nullable Spliterator<?> elements;
  private @Nullable AutoCloseable closer;
  private boolean holdsRows;
  private boolean sentSome;

  /** Ends a stream early. Not an Exception, which the stream's own stages might catch. */
  @SuppressWarnings("ExtendsError")
  private static final class EnoughRows extends Error {
    private static final long serialVersionUID = 1;

    EnoughRows() {
      super(null, null, false, false);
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

  /** Opens the stream for the input row at position 0. */
  public void open() throws Throwable {
    open(any -> inputs.hasNull(0) ? null : rowCall.call(0), call.signature().hasNullOn());
  }

  /** Opens that of the rows which follow the last input row's. */
  public void openLast() throws Throwable {
    if (!failed) {
      open(overload.finish, false);
    }
  }

  private void open(UserFunction<BoundCall, Object> method, boolean allOrNothing) throws Throwable {
    holdsRows = allOrNothing;
    sentSome = false;
    try {
      Object source = method.apply(call);
      closer = source instanceof AutoCloseable ? (AutoCloseable) source : null;
      if (source instanceof BaseStream) {
        // Sequential, because the engine's operators belong to this thread.
        elements = ((BaseStream<?, ?>) source).sequential().spliterator();
      } else if (source != null) {
        elements = Spliterators.spliteratorUnknownSize((Iterator<?>) source, 0);
      }
    } catch (Throwable e) {
      fail(e);
    }
  }

  /**
   * Takes elements from the open stream, and tells whether it may have more.
   *
   * @param all false to take only one
   */
  public boolean advance(boolean all) throws Throwable {
    if (elements == null) {
      return false;
    }
    try {
      if (all) {
        elements.forEachRemaining(taker);
      } else if (elements.tryAdvance(taker)) {
        return true;
      }
      closeStream();
      sendHeld();
    } catch (Throwable e) {
      fail(e);
    }
    return false;
  }

  /** The number of elements in the open stream; negative if that is not known. */
  public long size() {
    return elements == null ? 0 : elements.getExactSizeIfKnown();
  }

  /** Whether it may have a flatMap, of which taking one element would buffer a whole part. */
  public boolean mayBuffer() {
    return closer instanceof BaseStream && size() < 0;
  }

  /** For an engine that stops asking. */
  public void closeStream() throws Exception {
    AutoCloseable open = closer;
    closer = null;
    elements = null;
    if (open != null) {
      open.close();
    }
  }

  private void fail(Throwable thrown) throws Throwable {
    held.clear();
    Throwable failure = thrown instanceof EnoughRows ? null : thrown;
    try {
      closeStream();
    } catch (Throwable e) {
      failure = failure == null ? e : failure;
      if (failure != e) {
        failure.addSuppressed(e);
      }
    }
    boolean isNull = failure == thrown && holdsRows && call.swallows(thrown);
    if (failure != null && (!isNull || sentSome)) {
      failed = true;
      throw !isNull
          ? failure
          : new ValueException(
              thrown
                  + " came after more than "
                  + HELD_ROWS
                  + " rows, too late for nullOn to withdraw them",
              thrown);
    }
  }

  private void take(@Nullable Object element) {
    if (held.size() == HELD_ROWS) {
      sentSome = true;
      sendHeld();
    }
    result.set(0, element);
    if (holdsRows) {
      held.add(output.row());
    } else {
      send(output.row());
    }
  }

  private void sendHeld() {
    held.forEach(this::send);
    held.clear();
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
