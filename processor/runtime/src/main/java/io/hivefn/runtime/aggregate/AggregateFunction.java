package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.CallSite;
import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.call.Signature;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.DistinctWindows;
import io.hivefn.runtime.engine.Preloading;
import io.hivefn.runtime.engine.ResultsCache;
import io.hivefn.runtime.engine.Spark;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The base of every generated UDAF. */
@SuppressWarnings("deprecation") // Spark accepts no other kind of resolver.
public abstract class AggregateFunction
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
  /**
   * Spark has an instance for each call and sends it to executors. Hive shares one, so not there.
   */
  private CallSite sparkSite = new CallSite();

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
    return evaluatorFor(call.getParameterObjectInspectors());
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    return evaluatorFor(CallSite.inspectorsOf(types));
  }

  private GenericUDAFEvaluator evaluatorFor(ObjectInspector[] arguments) throws SemanticException {
    BoundCall call =
        BoundCall.bind(declaration(), sparkSite.with(declaration(), arguments), arguments, null)
            .checked();
    if (Spark.isRunning()) {
      sparkSite = call.site();
    }
    Signature signature = call.signature();
    if (signature.hasOptions() && !signature.readsSession()) {
      try {
        ((AggregateOverload) call.overload()).state.create(call); // It may refuse its options.
      } catch (ValueException e) {
        throw call.refusal(e);
      }
    }
    // Hive caches a query whatever its aggregates do, and offers them no way to opt out.
    if ((!declaration().isDeterministic() || signature.readsSession())
        && ResultsCache.mayStoreQuery()) {
      throw new SemanticException(
          declaration().name()
              + " must run each time, but Hive's results cache could answer in its place."
              + " First run: SET "
              + ResultsCache.SETTING
              + "=false");
    }
    AggregateEvaluator evaluator = newEvaluator();
    evaluator.plan(call.site());
    return evaluator;
  }
}
