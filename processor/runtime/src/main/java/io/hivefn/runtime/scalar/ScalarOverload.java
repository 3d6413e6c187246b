package io.hivefn.runtime.scalar;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.call.Signature;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/** One method of a scalar function. */
public final class ScalarOverload extends Overload {
  /** Calls the method on one row, and gives the written result. */
  @FunctionalInterface
  public interface RowCall {
    @Nullable Object call(DeferredObject[] row) throws Throwable;
  }

  final Function<BoundCall, RowCall> body;

  public ScalarOverload(Signature signature, Function<BoundCall, RowCall> body) {
    super(signature);
    this.body = body;
  }
}
