package io.hivefn.runtime.call;

import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.Evaluation;
import io.hivefn.runtime.engine.PlannedQuery;
import io.hivefn.runtime.engine.Spark;
import java.io.Closeable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The object that a scalar or table function keeps from row to row. */
final class HiddenState<S> extends Hidden<S> {
  private final boolean closeable;
  private final UserFunction<Options, S> constructor;

  HiddenState(Class<?> type, UserFunction<Options, S> constructor) {
    closeable = AutoCloseable.class.isAssignableFrom(type);
    this.constructor = constructor;
  }

  @Override
  Supplier<@Nullable S> bind(BoundCall call) {
    Holder<S> holder = holderIn(call);
    if (!Spark.isRunning()) {
      holder.close(); // Only Spark initializes a function again between two rows.
    }
    return () -> holder.state != null ? holder.state : start(holder, call);
  }

  private Holder<S> holderIn(BoundCall call) {
    return call.scope().resourceOf(this, () -> new Holder<>(call.name()));
  }

  /** Null if no row has reached the method. */
  @Nullable S startedIn(BoundCall call) {
    return holderIn(call).state;
  }

  private @Nullable S start(Holder<S> holder, BoundCall call) {
    try {
      holder.state = constructor.apply(call.options());
    } catch (Throwable e) {
      throw ValueException.thrownBy("the state's constructor", e);
    }
    call.scope().closeWhenDone(holder, closeable);
    return holder.state;
  }

  @Override
  void check(BoundCall call) {
    if (closeable) {
      PlannedQuery.insistOnTasks();
    }
  }

  @Override
  Evaluation evaluation() {
    return Evaluation.STATEFUL;
  }

  private static final class Holder<S> implements Closeable {
    private final String function;
    @Nullable S state;

    Holder(String function) {
      this.function = function;
    }

    /** Throws no IOException, which Hive would only log. The state may have had data to flush. */
    @Override
    public void close() {
      S ended = state;
      state = null;
      if (ended instanceof AutoCloseable) {
        try {
          ((AutoCloseable) ended).close();
        } catch (Exception e) {
          throw new IllegalStateException(function + " failed: closing its state threw " + e, e);
        }
      }
    }
  }
}
