package io.hivefn.conformance.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A plain hand-written aggregate, which keeps all values other than NULL until the end. */
@SuppressWarnings("deprecation") // Spark accepts no other kind of resolver.
abstract class AggregateTwin
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
  /** The part that a task gets. Hive makes it anew from its class. */
  abstract static class Evaluator extends GenericUDAFEvaluator {
    private static final class Values extends AbstractAggregationBuffer {
      final List<Object> all = new ArrayList<>();
    }

    private final String resultType;
    private transient ObjectInspector input;
    private transient ObjectInspector partial;
    private transient ObjectInspector written;
    private transient ObjectInspector output;

    /** In the type, T stands for that of the argument. */
    Evaluator(String resultType) {
      this.resultType = resultType;
    }

    abstract Object result(List<Object> values);

    @Override
    public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
      super.init(mode, arguments);
      boolean takesRows = mode == Mode.PARTIAL1 || mode == Mode.COMPLETE;
      input = takesRows ? arguments[0] : input;
      ObjectInspector element =
          takesRows ? input : ((ListObjectInspector) arguments[0]).getListElementObjectInspector();
      partial = takesRows ? partial : arguments[0];
      output = TwinValues.inspector(resultType, element);
      written = TwinValues.inspector("array<T>", element);
      return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2 ? written : output;
    }

    @Override
    public AggregationBuffer getNewAggregationBuffer() {
      return new Values();
    }

    @Override
    public void reset(AggregationBuffer buffer) {
      ((Values) buffer).all.clear();
    }

    @Override
    public void iterate(AggregationBuffer buffer, Object[] row) {
      Stream.ofNullable(TwinValues.read(row[0], input)).forEach(((Values) buffer).all::add);
    }

    @Override
    public Object terminatePartial(AggregationBuffer buffer) {
      return TwinValues.write(((Values) buffer).all, written);
    }

    @Override
    public void merge(AggregationBuffer buffer, Object values) {
      if (values != null) {
        ((Values) buffer).all.addAll((List<?>) TwinValues.read(values, partial));
      }
    }

    @Override
    public Object terminate(AggregationBuffer buffer) {
      return TwinValues.write(result(((Values) buffer).all), output);
    }
  }
}
