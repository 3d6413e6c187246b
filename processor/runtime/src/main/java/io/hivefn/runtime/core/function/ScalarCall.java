package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Result;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.Source;
import java.util.List;

/** A bound scalar call between an engine's sources and its sink. */
public final class ScalarCall {
  private final BoundCall call;
  private final Sink sink;

  /** An engine that works in batches keeps from the loop each row that has a NULL in these. */
  public final Inputs inputs;

  public final ScalarOverload.Loop loop;

  public ScalarCall(BoundCall call, List<? extends Source> arguments, Sink sink) {
    this.call = call;
    this.sink = sink;
    inputs = new Inputs(call, arguments);
    loop = ((ScalarOverload) call.overload()).body.apply(inputs, this);
  }

  /** Evaluates the row at position 0. */
  public void evaluate() throws Throwable {
    if (inputs.hasNull(0)) {
      sink.setNull(0);
    } else {
      loop.run(null, 1);
    }
  }

  /** Where the loop puts its results. */
  public <T> Result<T> result() {
    return call.resultIn(sink);
  }

  /** The same for Java's primitives: the engine's own sink, so that the loop can inline it. */
  public Sink sink() {
    return sink;
  }

  /** Gives the row NULL if the function asks for that on this exception, and throws it if not. */
  public void fail(int row, Throwable thrown) throws Throwable {
    if (!call.swallows(thrown)) {
      throw thrown;
    }
    sink.setNull(row);
  }
}
