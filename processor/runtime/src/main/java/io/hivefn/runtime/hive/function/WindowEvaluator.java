package io.hivefn.runtime.hive.function;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.function.ScalarCall;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.hive.engine.Tasks;
import io.hivefn.runtime.hive.fault.Quirk;
import io.hivefn.runtime.hive.host.HiveErrors;
import io.hivefn.runtime.hive.host.PlannedCall;
import io.hivefn.runtime.hive.row.RowArguments;
import io.hivefn.runtime.hive.row.RowSink;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.ISupportStreamingModeForWindowing;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated window function's evaluator. Hive makes a buffer for each partition,
 * and takes each row's result at once, or else all of them in the end.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is deprecated, yet every method names it.
public abstract class WindowEvaluator extends GenericUDAFEvaluator
    implements ISupportStreamingModeForWindowing, Serializable {
  private static final long serialVersionUID = 1;

  private PlannedCall planned = new PlannedCall();

  private transient @Nullable BoundCall call;
  private transient @Nullable RowArguments arguments;
  private transient @Nullable RowSink sink;
  private transient @Nullable ScalarCall scalar;
  private transient int remaining;

  private static final class Partition extends AbstractAggregationBuffer {
    /** Those that Hive has not taken yet. */
    final List<@Nullable Object> results = new ArrayList<>(1);

    boolean hasBegun;
  }

  protected abstract Declaration declaration();

  final void plan(PlannedCall known) {
    planned = known;
  }

  @Override
  public final ObjectInspector init(Mode mode, ObjectInspector @Nullable [] parameters)
      throws HiveException {
    if (mode != Mode.COMPLETE) {
      throw outsideWindow();
    }
    super.init(mode, parameters);
    call = planned.bind(declaration(), call);
    // A call without arguments passes null.
    arguments = new RowArguments(parameters == null ? new ObjectInspector[0] : parameters, call);
    sink = planned.sinkFor(call.resultType());
    scalar = new ScalarCall(call, arguments.sources(), sink);
    // Beside a window that cannot stream, WindowingTableFunction.iterator takes single results
    // only if none remains. It then unwraps an array's inspector once more for each partition.
    boolean needsList =
        call.resultType().kind() == SqlKind.ARRAY || Quirk.STREAMED_NULLS_COPIED.isPresent();
    remaining = needsList ? 1 : 0;
    return ObjectInspectorFactory.getStandardListObjectInspector(sink.inspector());
  }

  private HiveException outsideWindow() {
    return new HiveException(declaration().misuseOfWindow("needs OVER"));
  }

  @Override
  public final GenericUDAFEvaluator getWindowingEvaluator(WindowFrameDef frame) {
    return this;
  }

  @Override
  public final AggregationBuffer getNewAggregationBuffer() {
    return new Partition();
  }

  @Override
  public final void reset(AggregationBuffer buffer) {
    ((Partition) buffer).results.clear();
    ((Partition) buffer).hasBegun = false;
  }

  @Override
  public final void iterate(AggregationBuffer buffer, Object[] row) throws HiveException {
    Partition partition = (Partition) buffer;
    try {
      if (!partition.hasBegun) {
        partition.hasBegun = true;
        requireNonNull(call).beginPartition();
      }
      requireNonNull(arguments).load(row);
      requireNonNull(scalar).evaluate();
      partition.results.add(requireNonNull(sink).value());
    } catch (Throwable e) {
      throw HiveErrors.failure(requireNonNull(call), e);
    }
  }

  @Override
  public final @Nullable Object getNextResult(AggregationBuffer buffer) {
    List<@Nullable Object> results = ((Partition) buffer).results;
    if (results.isEmpty()) {
      return null;
    }
    Object result = results.remove(0);
    return result == null ? NULL_RESULT : result;
  }

  @Override
  public final int getRowsRemainingAfterTerminate() {
    return remaining;
  }

  @Override
  public final Object terminate(AggregationBuffer buffer) {
    return ((Partition) buffer).results;
  }

  @Override
  public final Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    throw outsideWindow();
  }

  @Override
  public final void merge(AggregationBuffer buffer, @Nullable Object partial) throws HiveException {
    throw outsideWindow();
  }

  @Override
  public final void close() throws IOException {
    if (call != null && !Tasks.closesAtEnd()) {
      call.close();
    }
  }
}
