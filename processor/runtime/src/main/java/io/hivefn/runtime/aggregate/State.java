package io.hivefn.runtime.aggregate;

import io.hivefn.runtime.common.UserFunction;

/** How an aggregate's state class is made, merged, carried between tasks and finished. */
public final class State<S> {
  /** The state class's constructor. */
  @FunctionalInterface
  public interface Constructor<S> {
    S make() throws Throwable;
  }

  /** The state class's {@code merge} method. */
  @FunctionalInterface
  public interface Merge<S> {
    void merge(S state, S other) throws Throwable;
  }

  final Constructor<S> constructor;
  final Merge<S> merge;
  final UserFunction<S, ?> result;
  final Partial<S> partial;

  public State(
      Constructor<S> constructor, Merge<S> merge, UserFunction<S, ?> result, Partial<S> partial) {
    this.constructor = constructor;
    this.merge = merge;
    this.result = result;
    this.partial = partial;
  }

  /** The state in a buffer, made when the first row reaches it. */
  @SuppressWarnings("unchecked") // A buffer serves one overload.
  public S in(Buffer buffer) throws Throwable {
    if (buffer.state == null) {
      buffer.state = constructor.make();
    }
    return (S) buffer.state;
  }
}
