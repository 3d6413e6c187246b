package io.hivefn.runtime.scalar;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.Result;
import io.hivefn.runtime.call.Signature;
import io.hivefn.runtime.type.ValueType;
import io.hivefn.runtime.vector.Columns;
import io.hivefn.runtime.vector.Loop;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/** One method of a scalar function: its signature, and how to call it on a row and on a batch. */
public final class ScalarOverload extends Signature {
  /** Calls the method on one row. */
  @FunctionalInterface
  public interface RowCall<R> {
    @Nullable Object call(DeferredObject[] row, Result<R> result) throws Throwable;
  }

  /** A row call with the type of its result. */
  static final class Body<R> {
    final ValueType<R> resultType;
    final RowCall<R> call;

    Body(ValueType<R> resultType, RowCall<R> call) {
      this.resultType = resultType;
      this.call = call;
    }
  }

  private @Nullable Body<?> body;
  private @Nullable Function<Columns, Loop> batchCall;

  ScalarOverload() {}

  public <R> void onRow(ValueType<R> resultType, RowCall<R> call) {
    body = new Body<>(resultType, call);
  }

  /** Given only where the method's types can be read straight from column vectors. */
  public void onBatch(Function<Columns, Loop> call) {
    batchCall = call;
  }

  Body<?> body() {
    return requireNonNull(body);
  }

  public @Nullable Function<Columns, Loop> batchCall() {
    return batchCall;
  }
}
