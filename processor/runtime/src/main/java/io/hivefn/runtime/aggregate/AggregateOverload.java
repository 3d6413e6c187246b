package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.Signature;
import org.jspecify.annotations.Nullable;

/** One method of an aggregate. */
public final class AggregateOverload extends Signature {
  /** Calls the method on one row. */
  @FunctionalInterface
  public interface RowCall {
    void call(Buffer buffer, @Nullable Object[] row) throws Throwable;
  }

  private @Nullable State<?> state;
  private @Nullable RowCall call;

  AggregateOverload() {}

  public <S> State<S> state(State.Constructor<S> constructor, State.Merge<S> merge) {
    State<S> declared = new State<>(constructor, merge);
    state = declared;
    return declared;
  }

  public void onRow(RowCall rowCall) {
    call = rowCall;
  }

  State<?> declaredState() {
    return requireNonNull(state);
  }

  RowCall call() {
    return requireNonNull(call);
  }
}
