package io.hivefn.runtime.hive.function;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.PTFPartition;
import org.apache.hadoop.hive.ql.exec.PTFPartition.PTFPartitionIterator;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.parse.LeadLagInfo;
import org.apache.hadoop.hive.ql.parse.WindowingSpec;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.ptf.BasePartitionEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates frames that start at UNBOUNDED PRECEDING, by ROWS or by RANGE, in linear time. Each
 * contains the one before it, so one buffer takes just the new rows; Hive would start anew each
 * time.
 */
@SuppressWarnings("deprecation") // AggregationBuffer is deprecated, yet evaluators name it.
final class RunningFrames extends BasePartitionEvaluator {
  /** Null while Hive's own way is in use. */
  private GenericUDAFEvaluator.@Nullable AggregationBuffer buffer;

  private int rowsTaken;

  /** The result for the latest group of peers. */
  private @Nullable Object result;

  private RunningFrames(
      AggregateEvaluator evaluator,
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output) {
    super(evaluator, frame, partition, arguments, output);
  }

  private RunningFrames(
      AggregateEvaluator evaluator,
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output,
      boolean nullsLast) {
    super(evaluator, frame, partition, arguments, output, nullsLast);
  }

  // Typed as the base class, so that callers load neither on a Hive that lacks it.
  static BasePartitionEvaluator of(
      AggregateEvaluator evaluator,
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output) {
    return new RunningFrames(evaluator, frame, partition, arguments, output);
  }

  static BasePartitionEvaluator of(
      AggregateEvaluator evaluator,
      WindowFrameDef frame,
      PTFPartition partition,
      List<PTFExpressionDef> arguments,
      ObjectInspector output,
      boolean nullsLast) {
    return new RunningFrames(evaluator, frame, partition, arguments, output, nullsLast);
  }

  @Override
  public @Nullable Object iterate(int row, LeadLagInfo leadLag) throws HiveException {
    // What LEAD and LAG give inside an argument depends on where the frame ends.
    if (!winFrame.isStartUnbounded() || (leadLag != null && leadLag.getLeadLagExprs() != null)) {
      return super.iterate(row, leadLag);
    }
    if (row == 0) {
      startAnew();
    }
    if (winFrame.getWindowType() != WindowingSpec.WindowType.RANGE
        || winFrame.getEnd().getDirection() != WindowingSpec.Direction.CURRENT) {
      return super.iterate(row, leadLag);
    }
    // Hive's own search for the peers reads a partition that has spilled to disk again for each
    // row.
    if (row == rowsTaken) {
      Object next = partition.getAt(row);
      SortKey key = new SortKey(winFrame, next);
      do {
        take(next);
        next = rowsTaken < partition.size() ? partition.getAt(rowsTaken) : null;
      } while (next != null && key.matches(next));
      result = wrappedEvaluator.terminate(buffer);
    }
    return result;
  }

  private void take(Object row) throws HiveException {
    Object[] arguments = new Object[parameters == null ? 0 : parameters.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = parameters.get(i).getExprEvaluator().evaluate(row);
    }
    wrappedEvaluator.iterate(buffer, arguments);
    rowsTaken++;
  }

  private void startAnew() throws HiveException {
    buffer = wrappedEvaluator.getNewAggregationBuffer();
    rowsTaken = 0;
  }

  @Override
  protected @Nullable Object calcFunctionValue(
      PTFPartitionIterator<Object> frame, LeadLagInfo leadLag) throws HiveException {
    if (buffer == null) {
      return super.calcFunctionValue(frame, leadLag);
    }
    if (rowsTaken > 0 && frame.resetToIndex(rowsTaken - 1) == null) {
      startAnew(); // This frame is shorter than the last, as NULL sort keys can make it.
    }
    while (frame.hasNext()) {
      take(frame.next());
    }
    return wrappedEvaluator.terminate(buffer);
  }
}
