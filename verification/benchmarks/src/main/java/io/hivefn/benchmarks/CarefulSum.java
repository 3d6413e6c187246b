package io.hivefn.benchmarks;

import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** A sum of longs as an expert writes it. Its partial has the type of its input and its result. */
@SuppressWarnings({"deprecation", "NullAway.Init"}) // AggregationBuffer; Hive calls init first.
public final class CarefulSum extends GenericUDAFEvaluator {
  private static final class Sum extends AbstractAggregationBuffer {
    long total;
    boolean seen;
  }

  private transient LongObjectInspector input;

  @Override
  public ObjectInspector init(Mode mode, ObjectInspector[] parameters) throws HiveException {
    super.init(mode, parameters);
    input = (LongObjectInspector) parameters[0];
    return PrimitiveObjectInspectorFactory.writableLongObjectInspector;
  }

  @Override
  public AggregationBuffer getNewAggregationBuffer() {
    return new Sum();
  }

  @Override
  public void reset(AggregationBuffer buffer) {
    ((Sum) buffer).total = 0;
    ((Sum) buffer).seen = false;
  }

  @Override
  public void iterate(AggregationBuffer buffer, Object[] row) {
    merge(buffer, row[0]);
  }

  @Override
  public void merge(AggregationBuffer buffer, @Nullable Object value) {
    if (value != null) {
      ((Sum) buffer).total += input.get(value);
      ((Sum) buffer).seen = true;
    }
  }

  @Override
  public @Nullable Object terminatePartial(AggregationBuffer buffer) {
    return terminate(buffer);
  }

  @Override
  public @Nullable Object terminate(AggregationBuffer buffer) {
    return ((Sum) buffer).seen ? new LongWritable(((Sum) buffer).total) : null;
  }
}
