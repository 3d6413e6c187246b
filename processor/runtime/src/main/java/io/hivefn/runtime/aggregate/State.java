package io.hivefn.runtime.aggregate;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;

/** How an aggregate's state class is made, merged, carried between tasks and finished. */
public final class State<S> {
  /** The state class's {@code merge} method. */
  @FunctionalInterface
  public interface Merge<S> {
    void merge(S state, S other) throws Throwable;
  }

  final UserFunction<Options, S> constructor;
  final Merge<S> merge;
  final UserFunction<S, ?> result;
  final Partial<S> partial;

  public State(
      UserFunction<Options, S> constructor,
      Merge<S> merge,
      UserFunction<S, ?> result,
      Partial<S> partial) {
    this.constructor = constructor;
    this.merge = merge;
    this.result = result;
    this.partial = partial;
  }

  /** The state in a buffer, made when the first row reaches it. */
  @SuppressWarnings("unchecked") // A buffer serves one overload.
  public S in(Buffer buffer, BoundCall call) throws Throwable {
    if (buffer.state == null) {
      buffer.state = create(call);
    }
    return (S) buffer.state;
  }

  S create(BoundCall call) {
    try {
      return requireNonNull(constructor.apply(call.options()));
    } catch (Throwable e) {
      throw ValueException.thrownBy("the state's constructor", e);
    }
  }
}
