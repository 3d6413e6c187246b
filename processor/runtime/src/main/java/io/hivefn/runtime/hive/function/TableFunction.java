package io.hivefn.runtime.hive.function;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.function.TableCall;
import io.hivefn.runtime.core.function.TableOutput;
import io.hivefn.runtime.core.function.TableOverload;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.hive.engine.Tasks;
import io.hivefn.runtime.hive.fault.Preloading;
import io.hivefn.runtime.hive.fault.QuerySettings;
import io.hivefn.runtime.hive.fault.SortedInput;
import io.hivefn.runtime.hive.host.HiveErrors;
import io.hivefn.runtime.hive.host.PlannedCall;
import io.hivefn.runtime.hive.row.RowArguments;
import io.hivefn.runtime.hive.row.RowSink;
import java.util.Collections;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of every generated GenericUDTF. */
public abstract class TableFunction extends GenericUDTF {
  private PlannedCall planned = new PlannedCall();

  @SuppressWarnings("unused") // It works when the plan is written.
  private @Nullable Object orderCheck;

  private transient @Nullable BoundCall call;
  private transient @Nullable RowArguments arguments;
  private transient @Nullable TableCall table;

  protected TableFunction() {
    Preloading.forFunction(getClass());
  }

  protected abstract Declaration declaration();

  /** This deprecated form is the only one that every engine reaches. */
  @Override
  @SuppressWarnings("deprecation")
  public final StructObjectInspector initialize(ObjectInspector[] inspectors)
      throws UDFArgumentException {
    PlannedCall shown = planned.with(declaration(), inspectors);
    call = shown.bind(declaration(), call);
    PlannedCall.check(call, inspectors);
    planned = shown.as(call);
    if (call.signature().hasState()) {
      QuerySettings.insistOnTasks();
      orderCheck = SortedInput.check(declaration().name(), true);
    }
    Rows rows =
        new Rows(
            planned.sinkFor(call.resultType()), ((TableOverload) call.overload()).spreadsFields);
    arguments = new RowArguments(inspectors, call);
    table = new TableCall(call, arguments.sources(), rows);
    return rows.inspector;
  }

  @Override
  public final void process(Object[] row) throws HiveException {
    try {
      requireNonNull(arguments).load(row);
      requireNonNull(table).open();
      table.advance(true);
    } catch (Throwable e) {
      throw HiveErrors.failure(requireNonNull(call), e);
    }
  }

  @Override
  @SuppressWarnings("try") // It is only there to be closed.
  public final void close() throws HiveException {
    if (call == null || table == null) {
      return;
    }
    try (BoundCall ending = call) {
      table.openLast();
      table.advance(true);
    } catch (Throwable e) {
      throw HiveErrors.failure(call, e);
    }
  }

  @Override
  public final String toString() {
    return declaration().name();
  }

  /** Forwards each element as a row: its fields, or itself in a column named {@code col}. */
  private final class Rows implements TableOutput {
    final StructObjectInspector inspector;
    private final RowSink sink;
    private final boolean spreadsFields;
    private @Nullable BooleanSupplier isDone;

    Rows(RowSink sink, boolean spreadsFields) {
      this.sink = sink;
      this.spreadsFields = spreadsFields;
      inspector =
          spreadsFields
              ? (StructObjectInspector) sink.inspector()
              : ObjectInspectorFactory.getStandardStructObjectInspector(
                  Collections.singletonList("col"), Collections.singletonList(sink.inspector()));
    }

    @Override
    public Sink sink() {
      return sink;
    }

    @Override
    public Object row() {
      Object value = sink.value();
      if (spreadsFields) {
        return value == null ? new Object[inspector.getAllStructFieldRefs().size()] : value;
      }
      return new Object[] {value};
    }

    @Override
    public void send(Object row) throws HiveException {
      forward(row);
    }

    @Override
    public boolean isDone() {
      if (isDone == null) {
        isDone = Tasks.isDoneWith(TableFunction.this); // The collector is set after initialize.
      }
      return isDone.getAsBoolean();
    }
  }
}
