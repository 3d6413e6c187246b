package io.hivefn.runtime.aggregate;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.jspecify.annotations.Nullable;

/** One group's state. There is one class for all modes, because Spark mixes them. */
@GenericUDAFEvaluator.AggregationType(estimable = true)
public final class Buffer extends GenericUDAFEvaluator.AbstractAggregationBuffer {
  /** Asked late, since Hive 1.1 makes a buffer before it initializes the evaluator. */
  private final AggregateEvaluator evaluator;

  /** Null until a row comes. */
  @Nullable Object state;

  /** Set instead of the state after {@code toPartial}, which may have drained it. */
  byte @Nullable [] written;

  long rows;

  /** At so many rows it is next looked at for its size. */
  long rowsAtNextLook = 1;

  boolean isCounted;
  boolean isSampled;

  /** Zero until it has been measured. */
  long bytes;

  /** Where its latest spilled partial is. */
  long spilled = SpillFile.NONE;

  Buffer(AggregateEvaluator evaluator) {
    this.evaluator = evaluator;
  }

  void clear() {
    state = null;
    written = null;
    rows = 0;
    rowsAtNextLook = 1;
    spilled = SpillFile.NONE;
  }

  @Override
  public int estimate() {
    return evaluator.estimate(this);
  }
}
