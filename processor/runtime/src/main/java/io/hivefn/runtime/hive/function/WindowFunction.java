package io.hivefn.runtime.hive.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.hive.engine.Spark;
import io.hivefn.runtime.hive.fault.DistinctWindows;
import io.hivefn.runtime.hive.fault.Preloading;
import io.hivefn.runtime.hive.fault.ResultsCache;
import io.hivefn.runtime.hive.fault.WindowClauses;
import io.hivefn.runtime.hive.host.PlannedCall;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** The base of every generated window function. To Hive it is an aggregate that gives a list. */
@SuppressWarnings("deprecation") // Spark accepts no other kind of resolver.
public abstract class WindowFunction
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
  protected WindowFunction() {
    Preloading.forFunction(getClass());
  }

  protected abstract Declaration declaration();

  protected abstract WindowEvaluator newEvaluator();

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call)
      throws SemanticException {
    Declaration function = declaration();
    if (!WindowClauses.hasOver(call)) {
      throw new UDFArgumentException(
          Spark.isRunning()
              ? function.name()
                  + " is a window function, which Spark's wrapper for Hive cannot run. It needs"
                  + " Spark 3.3 to 4, and register-spark.sql or io.hivefn.spark.Functions"
              : function.misuseOfWindow("needs OVER"));
    }
    if (WindowClauses.hasFrame(getClass())) {
      throw new UDFArgumentException(function.misuseOfWindow("takes no frame"));
    }
    if (DistinctWindows.include(function.name(), call)) {
      throw new UDFArgumentException(function.misuseOfWindow("takes no DISTINCT"));
    }
    ObjectInspector[] arguments = call.getParameterObjectInspectors();
    PlannedCall shown = new PlannedCall().with(function, arguments);
    BoundCall bound = shown.bind(function, null);
    PlannedCall.check(bound, arguments);
    ResultsCache.refuseIfItCouldAnswer(bound);
    WindowEvaluator evaluator = newEvaluator();
    evaluator.plan(shown.as(bound));
    return evaluator;
  }
}
