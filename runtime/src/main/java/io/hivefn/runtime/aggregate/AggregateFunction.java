package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.call.Overloads;
import io.hivefn.runtime.engine.ResultsCache;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** The base of every generated UDAF. Hive shares one instance, so it has no state. */
@SuppressWarnings("deprecation") // Spark accepts no other kind of resolver.
public abstract class AggregateFunction
    extends org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver {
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
    AggregateOverload overload = overloads().chooseAndCheck(arguments).signature();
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
    evaluator.plan(arguments);
    return evaluator;
  }
}
