package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.CallSite;
import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.engine.Tasks;
import io.hivefn.runtime.sql.SqlKind;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.ptf.BasePartitionEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated evaluator. All methods work in all modes, because Spark calls one
 * mode's evaluator on another's buffers.
 *
 * <p>It is Serializable so that the call site reaches the reducer, which sees only the partial.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is deprecated, yet every method names it.
public abstract class AggregateEvaluator extends GenericUDAFEvaluator implements Serializable {
  private static final long serialVersionUID = 1;

  private CallSite site = new CallSite();

  private transient @Nullable BoundCall call;
  private transient @Nullable Aggregation aggregation;
  private transient AggregateOverload.@Nullable RowCall rowCall;

  /** Whether Hive may keep many groups at once. Spark sorts its rows instead. */
  private transient boolean holdsGroups;

  protected abstract Declaration declaration();

  final void plan(CallSite planned) {
    site = planned;
  }

  @Override
  public final ObjectInspector init(Mode mode, ObjectInspector @Nullable [] parameters)
      throws HiveException {
    super.init(mode, parameters);
    // A window call without arguments passes null.
    ObjectInspector[] rows = mode == Mode.PARTIAL1 || mode == Mode.COMPLETE ? parameters : null;
    call = BoundCall.bind(declaration(), site, rows == null ? site.inspectors() : rows, call);
    aggregation = new Aggregation(call);
    holdsGroups |= mode == Mode.PARTIAL1 && Tasks.closesAtEnd();
    if (rows != null || rowCall == null) {
      AggregateOverload.RowCall everyRow = ((AggregateOverload) call.overload()).body.apply(call);
      // Only the first row can be one that Hive made up.
      rowCall =
          (buffer, row) -> {
            rowCall = everyRow;
            if (!Tasks.isRowMadeUp()) {
              everyRow.call(buffer, row);
            }
          };
    }
    return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2
        ? SqlKind.BINARY.inspector()
        : call.result().inspector();
  }

  @Override
  public final AggregationBuffer getNewAggregationBuffer() {
    return new Buffer();
  }

  @Override
  public final void reset(AggregationBuffer buffer) {
    ((Buffer) buffer).clear();
  }

  @Override
  public final void iterate(AggregationBuffer buffer, Object[] row) throws HiveException {
    Buffer group = (Buffer) buffer;
    try {
      if (group.written != null) {
        requireNonNull(aggregation).restore(group);
      }
      requireNonNull(rowCall).call(group, row);
      if (holdsGroups) {
        requireNonNull(aggregation).grew(group);
      }
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  @Override
  public final @Nullable Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    try {
      return requireNonNull(aggregation).partialOf((Buffer) buffer);
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  @Override
  public final void merge(AggregationBuffer buffer, @Nullable Object partial) throws HiveException {
    try {
      requireNonNull(aggregation).merge((Buffer) buffer, partial);
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  @Override
  public final @Nullable Object terminate(AggregationBuffer buffer) throws HiveException {
    try {
      return requireNonNull(aggregation).resultOf((Buffer) buffer);
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  /** First frees the states, of which the heap may be full. */
  private HiveException failure(Throwable thrown, AggregationBuffer buffer) {
    ((Buffer) buffer).clear();
    try {
      requireNonNull(aggregation).close();
    } catch (IOException e) {
      thrown.addSuppressed(e);
    }
    return requireNonNull(call).failure(thrown);
  }

  @Override
  protected final BasePartitionEvaluator createPartitionEvaluator(
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output,
      boolean nullsLast) {
    return RunningFrames.of(this, frame, partition, arguments, output, nullsLast);
  }

  /** The same in Hive 2.3 and 3.1. */
  protected final BasePartitionEvaluator createPartitionEvaluator(
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output) {
    return RunningFrames.of(this, frame, partition, arguments, output);
  }

  @Override
  public final void close() throws IOException {
    if (call != null && !Tasks.closesAtEnd()) {
      call.close();
    }
  }
}
