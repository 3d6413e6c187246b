package io.hivefn.runtime.hive.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.hive.engine.Spark;
import io.hivefn.runtime.hive.fault.DistinctWindows;
import io.hivefn.runtime.hive.fault.Preloading;
import io.hivefn.runtime.hive.fault.PrunedOptions;
import io.hivefn.runtime.hive.fault.ResultsCache;
import io.hivefn.runtime.hive.host.PlannedCall;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The base of every generated UDAF. */
@SuppressWarnings("deprecation") // Spark accepts no other kind of resolver.
public abstract class AggregateFunction
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
  /**
   * Spark has an instance for each call and sends it to executors. Hive shares one, so not there.
   */
  private PlannedCall onSpark = new PlannedCall();

  protected AggregateFunction() {
    Preloading.forFunction(getClass());
  }

  protected abstract Declaration declaration();

  protected abstract AggregateEvaluator newEvaluator();

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call)
      throws SemanticException {
    if (DistinctWindows.include(declaration().name(), call)) {
      throw new UDFArgumentException(
          declaration().name()
              + " cannot take DISTINCT under OVER; remove the duplicates in a subquery");
    }
    return evaluatorFor(
        PrunedOptions.restore(declaration().name(), call.getParameterObjectInspectors()));
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    return evaluatorFor(
        Arrays.stream(types)
            .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
            .toArray(ObjectInspector[]::new));
  }

  private GenericUDAFEvaluator evaluatorFor(ObjectInspector[] arguments) throws SemanticException {
    PlannedCall shown = onSpark.with(declaration(), arguments);
    BoundCall call = shown.bind(declaration(), null);
    PlannedCall.check(call, arguments);
    if (Spark.isRunning()) {
      onSpark = shown.as(call);
    }
    ResultsCache.refuseIfItCouldAnswer(call);
    AggregateEvaluator evaluator = newEvaluator();
    evaluator.plan(shown.as(call));
    return evaluator;
  }
}
