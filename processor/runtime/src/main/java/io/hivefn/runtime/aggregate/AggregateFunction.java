package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.call.Overloads;
import io.hivefn.runtime.engine.DistinctWindows;
import io.hivefn.runtime.engine.Preloading;
import io.hivefn.runtime.engine.ResultsCache;
import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.site.CallSite;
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

  /** The SQL name. */
  public abstract String name();

  protected abstract void declare(Overloads<AggregateOverload> overloads);

  protected abstract AggregateEvaluator newEvaluator();

  protected boolean isDeterministic() {
    return true;
  }

  final Overloads<AggregateOverload> overloads() {
    Overloads<AggregateOverload> overloads = new Overloads<>(name(), AggregateOverload::new);
    declare(overloads);
    return overloads;
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call)
      throws SemanticException {
    if (DistinctWindows.include(name(), call)) {
      throw new UDFArgumentException(
          name() + " cannot take DISTINCT under OVER; remove the duplicates in a subquery");
    }
    return evaluatorFor(call.getParameterObjectInspectors());
  }

  @Override
  public final GenericUDAFEvaluator getEvaluator(TypeInfo[] types) throws SemanticException {
    return evaluatorFor(AggregateEvaluator.inspectorsOf(types));
  }

  private GenericUDAFEvaluator evaluatorFor(ObjectInspector[] arguments) throws SemanticException {
    Overloads<AggregateOverload> overloads = overloads();
    CallSite site = sparkSite.refreshed(overloads.readFiles());
    if (Spark.isRunning()) {
      sparkSite = site;
    }
    AggregateOverload overload = overloads.chooseAndCheck(arguments, site).signature();
    // Hive caches a query whatever its aggregates do, and offers them no way to opt out.
    if ((!isDeterministic() || overload.readsFile()) && ResultsCache.mayStoreQuery()) {
      throw new SemanticException(
          name()
              + " must run each time, but Hive's results cache could answer in its place."
              + " First run: SET "
              + ResultsCache.SETTING
              + "=false");
    }
    AggregateEvaluator evaluator = newEvaluator();
    evaluator.plan(arguments, site);
    return evaluator;
  }
}
