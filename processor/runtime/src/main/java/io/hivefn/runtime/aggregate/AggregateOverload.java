package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.call.Signature;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One method of an aggregate. */
public final class AggregateOverload extends Overload {
  /** Calls the method on one row. */
  @FunctionalInterface
  public interface RowCall {
    void call(Buffer buffer, @Nullable Object[] row) throws Throwable;
  }

  final State<?> state;
  final Function<BoundCall, RowCall> body;

  public AggregateOverload(Signature signature, State<?> state, Function<BoundCall, RowCall> body) {
    super(signature);
    this.state = state;
    this.body = body;
  }

  @Override
  protected boolean keepsArguments() {
    return true;
  }
}
