package io.hivefn.runtime.core.function;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.host.Undeclared;
import io.hivefn.runtime.core.prepared.Options;
import java.util.function.Consumer;
import java.util.function.Function;

/** One method of an aggregate, and those of its state class. */
public final class AggregateOverload<S> extends Overload {
  /** Calls the method on one row. */
  @FunctionalInterface
  public interface RowCall<S> extends Consumer<S> {
    void call(S state, int row) throws Throwable;

    /** On row 0, for code that can name only the JDK's types. */
    @Override
    @SuppressWarnings("FunctionalInterfaceMethodChanged") // It only throws undeclared.
    default void accept(S state) {
      try {
        call(state, 0);
      } catch (Throwable e) {
        throw Undeclared.rethrow(e);
      }
    }
  }

  private final UserFunction<Options, S> constructor;
  final UserFunction.Action<S, S> merge;
  final UserFunction<S, ?> result;
  public final Partial<S> partial;
  final Function<Inputs, RowCall<S>> body;

  public AggregateOverload(
      Signature signature,
      UserFunction<Options, S> constructor,
      UserFunction.Action<S, S> merge,
      UserFunction<S, ?> result,
      Partial<S> partial,
      Function<Inputs, RowCall<S>> body) {
    super(signature);
    this.constructor = constructor;
    this.merge = merge;
    this.result = result;
    this.partial = partial;
    this.body = body;
  }

  public S newState(BoundCall call) {
    return requireNonNull(constructor.applyAs("the state's constructor", call.options()));
  }

  @Override
  protected boolean keepsArguments() {
    return true;
  }

  /** Runs the state's constructor, which may refuse its options, unless that needs a task. */
  @Override
  protected void check(BoundCall call) {
    if (signature().hasOptions() && !signature().readsSession()) {
      newState(call);
    }
  }
}
