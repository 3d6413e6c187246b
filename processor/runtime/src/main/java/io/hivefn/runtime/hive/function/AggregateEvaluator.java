package io.hivefn.runtime.hive.function;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.function.Aggregation;
import io.hivefn.runtime.core.function.Group;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.hive.engine.Tasks;
import io.hivefn.runtime.hive.fault.Callers;
import io.hivefn.runtime.hive.host.HiveErrors;
import io.hivefn.runtime.hive.host.PlannedCall;
import io.hivefn.runtime.hive.row.RowArguments;
import io.hivefn.runtime.hive.row.RowSink;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.ptf.BasePartitionEvaluator;
import org.apache.hadoop.hive.serde2.lazy.LazyPrimitive;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryPrimitive;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BytesWritable;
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

  /** Hive's own copy of Kryo has another name. */
  private static final boolean HAS_KRYO =
      AggregateEvaluator.class.getResource("/com/esotericsoftware/kryo/KryoSerializable.class")
          != null;

  private PlannedCall planned = new PlannedCall();

  private transient @Nullable BoundCall call;
  private transient ObjectInspector @Nullable [] inspectors;
  private transient @Nullable RowArguments arguments;
  private transient @Nullable Aggregation aggregation;
  private transient @Nullable RowSink sink;
  private transient boolean hasHadRow;

  /** Whether Hive may keep many groups at once. Spark sorts its rows instead. */
  private transient boolean holdsGroups;

  protected abstract Declaration declaration();

  final void plan(PlannedCall known) {
    planned = known;
  }

  @Override
  public final ObjectInspector init(Mode mode, ObjectInspector @Nullable [] parameters)
      throws HiveException {
    super.init(mode, parameters);
    // A window call without arguments passes null.
    if ((mode == Mode.PARTIAL1 || mode == Mode.COMPLETE) && parameters != null) {
      inspectors = parameters;
    }
    call = planned.bind(declaration(), call);
    arguments = new RowArguments(inspectors == null ? planned.inspectors() : inspectors, call);
    sink = planned.sinkFor(call.resultType());
    aggregation = new Aggregation(call, arguments.sources(), sink);
    hasHadRow = false;
    holdsGroups |= mode == Mode.PARTIAL1 && Tasks.closesAtEnd();
    return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2
        ? PrimitiveObjectInspectorFactory.writableBinaryObjectInspector
        : sink.inspector();
  }

  @Override
  public final AggregationBuffer getNewAggregationBuffer() {
    return HAS_KRYO ? KryoBuffer.create() : new GroupBuffer();
  }

  @Override
  public final void reset(AggregationBuffer buffer) {
    groupIn(buffer).clear();
  }

  @Override
  public final void iterate(AggregationBuffer buffer, Object[] row) throws HiveException {
    try {
      if (!hasHadRow) {
        hasHadRow = true;
        if (Callers.madeUpRow()) {
          return;
        }
      }
      requireNonNull(arguments).load(row);
      requireNonNull(aggregation).add(groupIn(buffer));
      if (holdsGroups) {
        aggregation.grew(groupIn(buffer));
      }
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  @Override
  public final @Nullable Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    try {
      PartialWriter partial = requireNonNull(aggregation).partialOf(groupIn(buffer));
      return partial == null ? null : new BytesWritable(partial.bytes(), partial.size());
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  @Override
  public final void merge(AggregationBuffer buffer, @Nullable Object partial) throws HiveException {
    try {
      if (partial != null) {
        requireNonNull(aggregation).merge(groupIn(buffer), bytesOf(partial));
      }
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  /** By its class: Hive can give one evaluator to two operators, each with an inspector. */
  private static byte[] bytesOf(Object partial) {
    if (partial instanceof LazyBinaryPrimitive) {
      return bytesOf(((LazyBinaryPrimitive<?, ?>) partial).getWritableObject());
    }
    if (partial instanceof LazyPrimitive) {
      return bytesOf(((LazyPrimitive<?, ?>) partial).getWritableObject());
    }
    return partial instanceof byte[] ? (byte[]) partial : ((BytesWritable) partial).getBytes();
  }

  @Override
  public final @Nullable Object terminate(AggregationBuffer buffer) throws HiveException {
    try {
      requireNonNull(aggregation).writeResult(groupIn(buffer));
      return requireNonNull(sink).value();
    } catch (Throwable e) {
      throw failure(e, buffer);
    }
  }

  private Group groupIn(AggregationBuffer buffer) {
    GroupBuffer group = (GroupBuffer) buffer;
    if (group.owner == null) {
      group.owner = aggregation;
    }
    return group;
  }

  /** First frees the states, of which the heap may be full. */
  private HiveException failure(Throwable thrown, AggregationBuffer buffer) {
    groupIn(buffer).clear();
    try {
      requireNonNull(aggregation).close();
    } catch (IOException e) {
      thrown.addSuppressed(e);
    }
    return HiveErrors.failure(requireNonNull(call), thrown);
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
