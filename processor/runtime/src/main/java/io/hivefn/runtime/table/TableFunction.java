package io.hivefn.runtime.table;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.CallSite;
import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.call.EngineFailure;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.PlannedQuery;
import io.hivefn.runtime.engine.Preloading;
import io.hivefn.runtime.engine.SortedInput;
import io.hivefn.runtime.engine.Tasks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.BaseStream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of every generated GenericUDTF. */
public abstract class TableFunction extends GenericUDTF {
  /** With nullOn, so many rows of one call are held back in case the stream fails later. */
  private static final int HELD_ROWS = 100_000;

  /** Asking for each row whether the engine wants more would slow a cheap function down. */
  private static final int ROWS_BETWEEN_CHECKS = 256;

  private transient @Nullable BoundCall call;
  private transient TableOverload.@Nullable RowCall rowCall;
  private transient @Nullable RowWriter writer;
  private transient @Nullable BooleanSupplier engineIsDone;
  private transient int rowsUntilCheck;
  private transient boolean failed;
  private CallSite site = new CallSite();

  @SuppressWarnings("unused") // It works when the plan is written.
  private @Nullable Object orderCheck;

  /** Ends a stream early. Not an Exception, which the stream's own stages might catch. */
  @SuppressWarnings("ExtendsError")
  private static final class EnoughRows extends Error {
    private static final long serialVersionUID = 1;

    EnoughRows() {
      super(null, null, true, false);
    }
  }

  protected TableFunction() {
    Preloading.forFunction(getClass());
  }

  protected abstract Declaration declaration();

  /** This deprecated form is the only one that every engine reaches. */
  @Override
  @SuppressWarnings("deprecation")
  public final StructObjectInspector initialize(ObjectInspector[] arguments)
      throws UDFArgumentException {
    call =
        BoundCall.bind(declaration(), site.with(declaration(), arguments), arguments, call)
            .checked();
    site = call.site();
    failed = false;
    if (call.signature().hasState()) {
      PlannedQuery.insistOnTasks();
      orderCheck = SortedInput.check(declaration().name(), true);
    }
    TableOverload overload = (TableOverload) call.overload();
    if (overload.spreadsFields && !(call.result().inspector() instanceof StructObjectInspector)) {
      throw call.refusal(
          new ValueException(
              "the result type must be a struct of the columns, but is "
                  + call.result().inspector().getTypeName()));
    }
    rowCall = overload.body.apply(call);
    writer = new RowWriter(call.result(), overload.spreadsFields);
    engineIsDone = null;
    return writer.inspector();
  }

  @Override
  public final void process(Object[] row) throws HiveException {
    BoundCall bound = requireNonNull(call);
    RowWriter rows = requireNonNull(writer);
    try {
      if (bound.signature().hasNullOn()) {
        processAllOrNothing(bound, rows, row);
      } else {
        drain(requireNonNull(rowCall).call(row), element -> send(rows.write(element)));
      }
    } catch (Throwable e) {
      failUnlessEnough(e);
    }
  }

  private void failUnlessEnough(Throwable thrown) throws HiveException {
    if (!(thrown instanceof EnoughRows) || thrown.getSuppressed().length > 0) {
      failed = true;
      // What EnoughRows has suppressed came from closing the stream.
      throw requireNonNull(call)
          .failure(thrown instanceof EnoughRows ? thrown.getSuppressed()[0] : thrown);
    }
  }

  private void processAllOrNothing(BoundCall bound, RowWriter rows, Object[] row) throws Throwable {
    List<Object> held = new ArrayList<>();
    AtomicBoolean sentSome = new AtomicBoolean();
    try {
      drain(
          requireNonNull(rowCall).call(row),
          element -> {
            if (held.size() == HELD_ROWS) {
              sentSome.set(true);
              held.forEach(this::send);
              held.clear();
            }
            held.add(rows.writeCopy(element));
          });
    } catch (Throwable e) {
      if (e instanceof EnoughRows || !bound.swallows(e)) {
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

  private void send(Object row) {
    if (--rowsUntilCheck < 0) {
      stopIfUnwanted();
    }
    try {
      forward(row);
    } catch (Exception e) {
      throw new EngineFailure(e);
    }
  }

  private void stopIfUnwanted() {
    rowsUntilCheck = ROWS_BETWEEN_CHECKS;
    if (engineIsDone == null) {
      engineIsDone = Tasks.isDoneWith(this); // The collector is set after initialize.
    }
    if (engineIsDone.getAsBoolean()) {
      throw new EnoughRows();
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new EngineFailure(new InterruptedException("The task was cancelled"));
    }
  }

  @Override
  public final void close() throws HiveException {
    if (call == null) {
      return;
    }
    try (BoundCall ending = call) {
      finish(ending);
    } catch (IOException e) {
      throw call.failure(e);
    }
  }

  private void finish(BoundCall ending) throws HiveException {
    RowWriter rows = requireNonNull(writer);
    try {
      if (!failed) {
        drain(
            ((TableOverload) ending.overload()).finish.apply(ending),
            element -> send(rows.write(element)));
      }
    } catch (Throwable e) {
      failUnlessEnough(e);
    }
  }

  @Override
  public final String toString() {
    return declaration().name();
  }
}
