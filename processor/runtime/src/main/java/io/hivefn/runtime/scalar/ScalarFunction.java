package io.hivefn.runtime.scalar;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.CallSite;
import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.engine.Preloading;
import io.hivefn.runtime.engine.SortedInput;
import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.engine.SparkConstants;
import io.hivefn.runtime.engine.Tasks;
import io.hivefn.runtime.engine.Vectorizability;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of every generated GenericUDF. */
public abstract class ScalarFunction extends GenericUDF {
  // These are known only where the query is planned, so they travel with the plan.
  private CallSite site = new CallSite();
  private Vectorizability vectorizability = new Vectorizability();
  private @Nullable Object orderCheck;

  private transient @Nullable BoundCall call;
  private transient ScalarOverload.@Nullable RowCall rowCall;

  /** Set on a copy that serves only to be folded, to give a result that Hive cannot fold. */
  transient boolean declinesFolding;

  protected ScalarFunction() {
    Preloading.forFunction(getClass());
  }

  protected abstract Declaration declaration();

  @Override
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Declaration function = declaration();
    vectorizability.keepOldVectorizerAway(function.name(), function.evaluation());
    call = BoundCall.bind(function, site.with(function, arguments), arguments, call).checked();
    site = call.site();
    orderCheck = call.signature().hasState() ? SortedInput.check(function.name(), false) : null;
    rowCall = declinesFolding ? row -> this : ((ScalarOverload) call.overload()).body.apply(call);
    vectorizability =
        new Vectorizability(arguments, call.result().inspector(), call.signature().hasNullOn());
    return call.result().inspector();
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    if (rowCall == null) {
      throw new HiveException(getFuncName() + " was called before it was initialized");
    }
    try {
      return rowCall.call(arguments);
    } catch (Throwable e) {
      if (requireNonNull(call).swallows(e)) {
        return null;
      }
      if (Vectorizability.hidesErrors()) {
        throw new IllegalStateException(call.failure(e));
      }
      throw call.failure(e);
    }
  }

  /** Anything but null keeps an engine from folding a call of constants. */
  @Override
  public String @Nullable [] getRequiredFiles() {
    return call != null && SparkConstants.damagesFolded(call.result().inspector())
        ? new String[0]
        : null;
  }

  /** Hive matches DISTINCT arguments by this text, so it holds the name and every child. */
  @Override
  public final String getDisplayString(String[] children) {
    return getFuncName() + "(" + String.join(", ", children) + ")";
  }

  @Override
  public final String getFuncName() {
    return declaration().name();
  }

  /**
   * The only thing that the vectorizer asks of every function, so the only place to decline. An
   * exception makes it leave the vertex in row mode.
   */
  @Override
  public final String getUdfName() {
    if (vectorizability.needsRowMode(declaration().evaluation())) {
      throw new UnsupportedOperationException(getFuncName() + " needs row mode for this call");
    }
    return super.getUdfName();
  }

  @Override
  public final void copyToNewInstance(Object copy) throws UDFArgumentException {
    super.copyToNewInstance(copy);
    if (Spark.isRunning()) {
      // Spark 4.3 initializes only copies, and sends the original to its executors.
      site = site.inSession(declaration());
    }
    ((ScalarFunction) copy).vectorizability = vectorizability;
    ((ScalarFunction) copy).site = site;
    ((ScalarFunction) copy).orderCheck = orderCheck;
  }

  @Override
  public final void close() throws IOException {
    if (call != null && !Tasks.closesAtEnd()) {
      call.close();
    }
  }
}
