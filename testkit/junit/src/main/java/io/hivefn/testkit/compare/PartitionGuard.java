package io.hivefn.testkit.compare;

import static java.util.Objects.requireNonNull;

import io.hivefn.testkit.backend.Reflection;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.WindowFunctionDescription;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Guards guard} for sorted rows: {@code guard(class, partition, arguments...)} gives a
 * struct of the verdict and the value. A UDF gets a new instance for each partition, and a UDAF a
 * new buffer, whose result is taken after each row.
 */
@UDFType(deterministic = false)
@SuppressWarnings("deprecation") // The old classes that it tries use these interfaces.
public final class PartitionGuard extends GenericUDF {
  private static final int OWN_ARGUMENTS = 2;

  private transient ObjectInspector[] given = {};
  private transient @Nullable Class<?> type;
  private transient @Nullable GenericUDAFEvaluator evaluator;
  private transient boolean givesList;
  private transient @Nullable ObjectInspector output;

  // Those of the current partition.
  private transient String partition = "";
  private transient @Nullable Object state;
  private transient @Nullable Text verdict;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    given = Arrays.copyOfRange(arguments, OWN_ARGUMENTS, arguments.length);
    state = null;
    try {
      type = Guards.classNamedBy(arguments[0]);
      Object function = Bridges.instanceOf(type);
      if (function instanceof GenericUDF) {
        output = ((GenericUDF) function).initialize(given);
      } else {
        evaluator = Bridges.evaluatorOf(function, callUnderOver());
        output = evaluator.init(GenericUDAFEvaluator.Mode.COMPLETE, given);
        WindowFunctionDescription window = type.getAnnotation(WindowFunctionDescription.class);
        givesList = window != null && window.pivotResult();
      }
    } catch (ReflectiveOperationException | HiveException e) {
      throw new UDFArgumentException(e);
    }
    return Guards.withVerdict(
        ObjectInspectorUtils.getStandardObjectInspector(
            inspectorOfValue(), ObjectInspectorCopyOption.WRITABLE));
  }

  private GenericUDAFParameterInfo callUnderOver() {
    return Reflection.implement(
        GenericUDAFParameterInfo.class,
        (proxy, method, none) -> {
          if (method.getReturnType() == boolean.class) {
            return method.getName().matches("isWindowing|respectNulls");
          }
          return method.getReturnType() == ObjectInspector[].class
              ? given
              : Arrays.stream(given)
                  .map(TypeInfoUtils::getTypeInfoFromObjectInspector)
                  .toArray(TypeInfo[]::new);
        });
  }

  private ObjectInspector inspectorOfValue() {
    return givesList
        ? ((ListObjectInspector) requireNonNull(output)).getListElementObjectInspector()
        : requireNonNull(output);
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    String key = String.valueOf(arguments[1].get());
    if (!key.equals(partition)) {
      partition = key;
      state = null;
      verdict = null;
    }
    Object[] values = Guards.valuesOf(arguments, OWN_ARGUMENTS);
    Object value = null;
    try {
      if (verdict == null) {
        value =
            ObjectInspectorUtils.copyToStandardObject(
                evaluator == null ? ofScalar(values) : ofAggregate(evaluator, values),
                inspectorOfValue(),
                ObjectInspectorCopyOption.WRITABLE);
      }
    } catch (Throwable e) {
      verdict = new Text(Guards.verdictOn(e));
    }
    return new Object[] {verdict, value};
  }

  private @Nullable Object ofScalar(Object[] values)
      throws ReflectiveOperationException, HiveException {
    if (state == null) {
      state = Bridges.instanceOf(requireNonNull(type));
      output = ((GenericUDF) state).initialize(given);
    }
    return ((GenericUDF) state).evaluate(Guards.deferred(values));
  }

  private @Nullable Object ofAggregate(GenericUDAFEvaluator aggregate, Object[] values)
      throws HiveException {
    if (state == null) {
      state = aggregate.getNewAggregationBuffer();
    }
    aggregate.iterate((GenericUDAFEvaluator.AggregationBuffer) state, values);
    Object result = aggregate.terminate((GenericUDAFEvaluator.AggregationBuffer) state);
    if (!givesList) {
      return result;
    }
    ListObjectInspector list = (ListObjectInspector) requireNonNull(output);
    return list.getListElement(result, list.getListLength(result) - 1);
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return "hivefn_partition_guard(" + String.join(", ", arguments) + ")";
  }
}
