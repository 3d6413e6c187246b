package io.hivefn.benchmarks;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** The growing state of {@link GeneratedTypes}, as an expert writes it around the same methods. */
@SuppressWarnings({"deprecation", "NullAway.Init"}) // AggregationBuffer; Hive calls init first.
public final class CarefulGroups {
  private CarefulGroups() {}

  /** What SQL registers. */
  public static final class DistinctLongs extends AbstractGenericUDAFResolver {
    @Override
    public GenericUDAFEvaluator getEvaluator(TypeInfo[] arguments) {
      return new Evaluator();
    }
  }

  @GenericUDAFEvaluator.AggregationType(estimable = true)
  private static final class Group extends GenericUDAFEvaluator.AbstractAggregationBuffer {
    final GeneratedTypes.Seen seen = new GeneratedTypes.Seen();

    @Override
    public int estimate() {
      return 160 + 64 * seen.values.size();
    }
  }

  static final class Evaluator extends GenericUDAFEvaluator {
    private transient ObjectInspector input;

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] parameters) throws HiveException {
      super.init(mode, parameters);
      input = parameters[0];
      return ObjectInspectorFactory.getStandardListObjectInspector(
          PrimitiveObjectInspectorFactory.writableLongObjectInspector);
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Group();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Group) buffer).seen.values.clear();
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] row) {
      if (row[0] != null) {
        GeneratedTypes.distinctLongs(
            ((Group) buffer).seen, ((LongObjectInspector) input).get(row[0]));
      }
    }

    @Override
    public void merge(AggregationBuffer buffer, @Nullable Object partial) {
      ListObjectInspector list = (ListObjectInspector) input;
      LongObjectInspector element = (LongObjectInspector) list.getListElementObjectInspector();
      for (int i = 0; i < list.getListLength(partial); i++) {
        ((Group) buffer).seen.values.add(element.get(list.getListElement(partial, i)));
      }
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return terminate(buffer);
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      List<LongWritable> values = new ArrayList<>(((Group) buffer).seen.values.size());
      ((Group) buffer).seen.result().forEach(value -> values.add(new LongWritable(value)));
      return values;
    }
  }
}
