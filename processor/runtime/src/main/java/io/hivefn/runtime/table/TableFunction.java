package io.hivefn.runtime.table;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.EngineFailure;
import io.hivefn.runtime.call.Failures;
import io.hivefn.runtime.call.Match;
import io.hivefn.runtime.call.Overloads;
import io.hivefn.runtime.engine.Preloading;
import io.hivefn.runtime.engine.Tasks;
import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.ValueException;
import io.hivefn.runtime.type.ValueType;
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

  // None is of a generic type, on which the Kryo of Hive 3 overflows the stack.
  private transient @Nullable Declared declared;
  private transient @Nullable TableOverload chosen;
  private transient @Nullable RowWriter writer;
  private transient @Nullable BooleanSupplier engineIsDone;
  private CallSite site = new CallSite();

  /** Ends a stream early. Not an Exception, which the stream's own stages might catch. */
  @SuppressWarnings("ExtendsError")
  private static final class EnoughRows extends Error {
    private static final long serialVersionUID = 1;

    EnoughRows() {
      super(null, null, true, false);
    }
  }

  private static final class Declared {
    final Overloads<TableOverload> overloads;

    Declared(TableFunction function) {
      overloads = new Overloads<>(function.name(), TableOverload::new);
      function.declare(overloads);
    }
  }

  protected TableFunction() {
    Preloading.forFunction(getClass());
  }

  /** The SQL name. */
  public abstract String name();

  protected abstract void declare(Overloads<TableOverload> overloads);

  /** This deprecated form is the only one that every engine reaches. */
  @Override
  @SuppressWarnings({"deprecation", "unchecked"})
  public final StructObjectInspector initialize(ObjectInspector[] arguments)
      throws UDFArgumentException {
    if (declared == null) {
      declared = new Declared(this);
    }
    Overloads<TableOverload> overloads = declared.overloads;
    site = site.refreshed(overloads.readFiles());
    Match<TableOverload> match = overloads.chooseAndCheck(arguments, site);
    match.attach(arguments);
    engineIsDone = null;
    chosen = match.signature();
    writer =
        new RowWriter(
            overloads.writer((ValueType<Object>) chosen.rowType(), match.scope()),
            chosen.spreadsFields());
    return writer.inspector();
  }

  @Override
  public final void process(Object[] row) throws HiveException {
    TableOverload overload = requireNonNull(chosen);
    RowWriter rows = requireNonNull(writer);
    try {
      if (overload.mayWithdrawRows()) {
        processAllOrNothing(overload, rows, row);
      } else {
        drain(overload.call().call(row), element -> send(rows.write(element)));
      }
    } catch (EnoughRows enough) {
      if (enough.getSuppressed().length > 0) {
        throw Failures.of(name(), enough.getSuppressed()[0]); // Closing the stream failed.
      }
    } catch (Throwable e) {
      throw Failures.of(name(), e);
    }
  }

  private void processAllOrNothing(TableOverload overload, RowWriter rows, Object[] row)
      throws Throwable {
    List<Object> held = new ArrayList<>();
    AtomicBoolean sentSome = new AtomicBoolean();
    try {
      drain(
          overload.call().call(row),
          element -> {
            if (held.size() == HELD_ROWS) {
              sentSome.set(true);
              held.forEach(this::send);
              held.clear();
            }
            held.add(rows.writeCopy(element));
          });
    } catch (Throwable e) {
      if (e instanceof EnoughRows || !overload.givesNull(e)) {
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
    if (engineIsDone == null) {
      engineIsDone = Tasks.isDoneWith(this); // The collector is set after initialize.
    }
    if (engineIsDone.getAsBoolean()) {
      throw new EnoughRows();
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new EngineFailure(new InterruptedException("The task was cancelled"));
    }
    try {
      forward(row);
    } catch (HiveException | RuntimeException e) {
      throw new EngineFailure(e);
    }
  }

  @Override
  public final void close() throws HiveException {
    try {
      if (declared != null) {
        declared.overloads.close();
      }
    } catch (IOException e) {
      throw Failures.of(name(), e);
    }
  }

  @Override
  public final String toString() {
    return name();
  }
}
