package io.hivefn.runtime.hive.function;

import io.hivefn.runtime.hive.fault.Callers;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.jspecify.annotations.Nullable;

/**
 * A scalar function that each query must run anew, because it reads a file or a setting, or counts.
 *
 * <p>Hive 3 and later keep a query with a {@code runtimeConstant} function out of their results
 * cache, yet still push filters past it, so partitions are pruned. Hive 2.3 and Spark have no such
 * cache; they skip the unknown element and see a deterministic function.
 */
@UDFType(deterministic = true, runtimeConstant = true)
public abstract class PerQueryFunction extends ScalarFunction {
  /** Not null, which stops Hive from folding a constant call into a plan that it could cache. */
  @Override
  public final String @Nullable [] getRequiredFiles() {
    declinesFolding = Callers.renamesUnfoldedCall();
    return declinesFolding ? null : new String[0];
  }
}
