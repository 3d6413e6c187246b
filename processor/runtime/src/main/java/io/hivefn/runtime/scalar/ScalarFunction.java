package io.hivefn.runtime.scalar;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.Failures;
import io.hivefn.runtime.call.Match;
import io.hivefn.runtime.call.Overloads;
import io.hivefn.runtime.call.Result;
import io.hivefn.runtime.engine.Callers;
import io.hivefn.runtime.engine.OldVectorizer;
import io.hivefn.runtime.engine.Preloading;
import io.hivefn.runtime.site.CallSite;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of every generated GenericUDF. */
public abstract class ScalarFunction extends GenericUDF {
  /**
   * All that initialize rebuilds. Plans carry the function through Kryo, whose version in Hive 3
   * overflows the stack on a field of a generic type, even a transient one.
   */
  private static final class Working {
    final Overloads<ScalarOverload> overloads;
    @Nullable ScalarOverload chosen;
    ScalarOverload.@Nullable RowCall<Object> call;
    @Nullable Result<Object> result;

    Working(ScalarFunction function) {
      overloads = new Overloads<>(function.name(), ScalarOverload::new);
      function.declare(overloads);
    }
  }

  private transient @Nullable Working working;

  // These two are known only where the query is planned, so they do travel.
  private Vectorizability vectorizability = new Vectorizability();
  private CallSite site = new CallSite();

  protected ScalarFunction() {
    Preloading.forFunction(getClass());
  }

  /** The SQL name. */
  public abstract String name();

  protected abstract void declare(Overloads<ScalarOverload> overloads);

  public final boolean isDeterministic() {
    return getClass().getAnnotation(UDFType.class).deterministic();
  }

  public final Overloads<ScalarOverload> overloads() {
    return working().overloads;
  }

  private Working working() {
    if (working == null) {
      working = new Working(this);
    }
    return working;
  }

  @Override
  @SuppressWarnings("unchecked") // The call and the result come from one body.
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Working state = working();
    site = site.refreshed(state.overloads.readFiles());
    Match<ScalarOverload> match = state.overloads.chooseAndCheck(arguments, site);
    match.attach(arguments);
    ScalarOverload.Body<Object> body = (ScalarOverload.Body<Object>) match.signature().body();
    state.chosen = match.signature();
    state.call = body.call;
    state.result = new Result<>(state.overloads.writer(body.resultType, match.scope()));
    OldVectorizer.keepAway(name(), !isDeterministic() || vectorizability.adaptorMisreads());
    vectorizability = new Vectorizability(arguments, state.result.inspector());
    return state.result.inspector();
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    Working state = working;
    if (state == null || state.call == null || state.result == null) {
      throw new HiveException(name() + " was called before it was initialized");
    }
    try {
      return state.call.call(arguments, state.result);
    } catch (Throwable e) {
      if (requireNonNull(state.chosen).givesNull(e)) {
        return null;
      }
      throw Failures.of(name(), e);
    }
  }

  /** Hive matches DISTINCT arguments by this text, so it holds the name and every child. */
  @Override
  public final String getDisplayString(String[] children) {
    return name() + "(" + String.join(", ", children) + ")";
  }

  @Override
  public final String getFuncName() {
    return name();
  }

  /**
   * The only thing that the vectorizer asks of every function, so the only place to decline. An
   * exception makes it leave the vertex in row mode.
   */
  @Override
  public final String getUdfName() {
    if (Callers.isVectorizer() && vectorizability.needsRowMode(isDeterministic())) {
      throw new UnsupportedOperationException(name() + " is only right in row mode for this call");
    }
    return super.getUdfName();
  }

  @Override
  public final void copyToNewInstance(Object copy) throws UDFArgumentException {
    super.copyToNewInstance(copy);
    ((ScalarFunction) copy).vectorizability = vectorizability;
    ((ScalarFunction) copy).site = site;
  }

  @Override
  public final void close() throws IOException {
    if (working != null) {
      working.overloads.close();
    }
  }
}
