package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.prepared.Options;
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
    return () -> holder.state != null ? holder.state : start(holder, call);
  }

  private Holder<S> holderIn(BoundCall call) {
    return call.context().resourceOf(this, () -> new Holder<>(call.function().name()));
  }

  /** Null if no row has reached the method. */
  @Nullable S startedIn(BoundCall call) {
    return holderIn(call).state;
  }

  private @Nullable S start(Holder<S> holder, BoundCall call) {
    holder.state = constructor.applyAs("the state's constructor", call.options());
    if (!holder.willBeClosed) {
      holder.willBeClosed = true;
      call.context().closeWhenDone(holder, closeable);
    }
    return holder.state;
  }

  @Override
  void end(BoundCall call) {
    holderIn(call).close();
  }

  @Override
  void endPartition(BoundCall call) {
    holderIn(call).endState();
  }

  @Override
  boolean needsClosing() {
    return closeable;
  }

  @Override
  Evaluation evaluation() {
    return Evaluation.STATEFUL;
  }

  private static final class Holder<S> implements Closeable {
    private final String function;
    @Nullable S state;
    boolean willBeClosed;

    Holder(String function) {
      this.function = function;
    }

    @Override
    public void close() {
      willBeClosed = false;
      endState();
    }

    /**
     * Throws no IOException, which an engine may only log. The state may have had data to flush.
     */
    void endState() {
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
