package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.Failures;
import io.hivefn.runtime.call.Match;
import io.hivefn.runtime.call.Overloads;
import io.hivefn.runtime.engine.Callers;
import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.SqlKind;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.ptf.BasePartitionEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated evaluator. All methods work in all modes, because Spark calls one
 * mode's evaluator on another's buffers.
 *
 * <p>It is Serializable so that the call's types reach the reducer, which sees only the partial.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is deprecated, yet every method names it.
public abstract class AggregateEvaluator extends GenericUDAFEvaluator implements Serializable {
  private static final long serialVersionUID = 1;

  private TypeInfo[] argumentTypes = {};
  private CallSite site = new CallSite();

  // None is of a generic type, on which the Kryo of Hive 3 overflows the stack.
  private transient @Nullable Aggregation aggregation;
  private transient AggregateOverload.@Nullable RowCall call;

  protected abstract AggregateFunction function();

  /** Notes what only the planner knows. */
  final void plan(ObjectInspector[] arguments, CallSite planned) {
    site = planned;
    argumentTypes =
        Arrays.stream(arguments)
            .map(TypeInfoUtils::getTypeInfoFromObjectInspector)
            .toArray(TypeInfo[]::new);
  }

  static ObjectInspector[] inspectorsOf(TypeInfo[] types) {
    return Arrays.stream(types)
        .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
        .toArray(ObjectInspector[]::new);
  }

  @Override
  public final ObjectInspector init(Mode mode, ObjectInspector @Nullable [] parameters)
      throws HiveException {
    super.init(mode, parameters);
    Overloads<AggregateOverload> overloads =
        aggregation == null ? function().overloads() : aggregation.overloads;
    Match<AggregateOverload> match = overloads.choose(inspectorsOf(argumentTypes), site);
    AggregateOverload.RowCall everyRow = match.signature().call();
    // Only the first row can be one that Hive made up.
    call =
        (buffer, row) -> {
          call = everyRow;
          if (!Callers.isGroupByWithoutRows()) {
            everyRow.call(buffer, row);
          }
        };
    aggregation = new Aggregation(overloads, match);
    if (mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) {
      // A window call without arguments passes null.
      match.attach(parameters == null ? new ObjectInspector[0] : parameters);
    }
    return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2
        ? SqlKind.BINARY.inspector()
        : aggregation.resultInspector();
  }

  @Override
  public final AggregationBuffer getNewAggregationBuffer() {
    return new Buffer(this);
  }

  final int estimate(Buffer buffer) {
    return requireNonNull(aggregation).estimate(buffer);
  }

  @Override
  public final void reset(AggregationBuffer buffer) {
    ((Buffer) buffer).clear();
  }

  @Override
  public final void iterate(AggregationBuffer buffer, Object[] row) throws HiveException {

    Buffer group = (Buffer) buffer;
    group.rows++;
    try {
      if (group.written != null) {
        requireNonNull(aggregation).restore(group);
      }
      requireNonNull(call).call(group, row);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  @Override
  public final @Nullable Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    try {
      return requireNonNull(aggregation).partialOf((Buffer) buffer);
    } catch (RuntimeException e) {
      throw failure(e);
    }
  }

  @Override
  public final void merge(AggregationBuffer buffer, @Nullable Object partial) throws HiveException {
    try {
      requireNonNull(aggregation).merge((Buffer) buffer, partial);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  @Override
  public final @Nullable Object terminate(AggregationBuffer buffer) throws HiveException {
    try {
      return requireNonNull(aggregation).resultOf((Buffer) buffer);
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  private HiveException failure(Throwable thrown) {
    return Failures.of(function().name(), thrown);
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
    if (aggregation != null) {
      aggregation.overloads.close();
    }
  }
}
