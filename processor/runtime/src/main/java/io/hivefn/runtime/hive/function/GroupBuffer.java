package io.hivefn.runtime.hive.function;

import io.hivefn.runtime.core.function.Aggregation;
import io.hivefn.runtime.core.function.Group;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.jspecify.annotations.Nullable;

/** A group, as Hive holds it. There is one class for all modes, because Spark mixes them. */
@SuppressWarnings("deprecation") // AggregationBuffer is deprecated, yet evaluators name it.
class GroupBuffer extends Group implements GenericUDAFEvaluator.AggregationBuffer {
  /** What can write its state; null until it has one. */
  @Nullable Aggregation owner;
}
