package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.core.host.Undeclared;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One method of a scalar function. */
public final class ScalarOverload extends Overload {
  /** Calls the method on rows. Each function has its own, so the JIT inlines it. */
  @FunctionalInterface
  public interface Loop extends Runnable {
    /**
     * Visits the first {@code count} of {@code rows}, or rows 0 to {@code count - 1} if it is null.
     */
    void run(int @Nullable [] rows, int count) throws Throwable;

    /** Visits row 0, for code that can name only the JDK's types. */
    @Override
    @SuppressWarnings("FunctionalInterfaceMethodChanged") // It only throws undeclared.
    default void run() {
      try {
        run(null, 1);
      } catch (Throwable e) {
        throw Undeclared.rethrow(e);
      }
    }
  }

  final BiFunction<Inputs, ScalarCall, Loop> body;

  public ScalarOverload(Signature signature, BiFunction<Inputs, ScalarCall, Loop> body) {
    super(signature);
    this.body = body;
  }
}
