package io.hivefn.runtime.hive.function;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.function.ScalarCall;
import io.hivefn.runtime.hive.engine.Spark;
import io.hivefn.runtime.hive.engine.Tasks;
import io.hivefn.runtime.hive.fault.Preloading;
import io.hivefn.runtime.hive.fault.SortedInput;
import io.hivefn.runtime.hive.fault.SparkConstants;
import io.hivefn.runtime.hive.fault.Vectorizability;
import io.hivefn.runtime.hive.host.HiveErrors;
import io.hivefn.runtime.hive.host.PlannedCall;
import io.hivefn.runtime.hive.row.RowArguments;
import io.hivefn.runtime.hive.row.RowSink;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of every generated GenericUDF. */
public abstract class ScalarFunction extends GenericUDF {
  // These travel with the plan.
  private PlannedCall planned = new PlannedCall();
  private Vectorizability vectorizability = new Vectorizability();
  private @Nullable Object orderCheck;

  private transient @Nullable BoundCall call;
  private transient @Nullable RowArguments arguments;
  private transient @Nullable RowSink result;
  private transient @Nullable ScalarCall scalar;

  /** Set on a copy that serves only to be folded, to give a result that Hive cannot fold. */
  transient boolean declinesFolding;

  protected ScalarFunction() {
    Preloading.forFunction(getClass());
  }

  protected abstract Declaration declaration();

  @Override
  public final ObjectInspector initialize(ObjectInspector[] inspectors)
      throws UDFArgumentException {
    Declaration function = declaration();
    vectorizability.keepOldVectorizerAway(function.name(), function.evaluation());
    PlannedCall shown = planned.with(function, inspectors);
    call = shown.bind(function, call);
    PlannedCall.check(call, inspectors);
    planned = shown.as(call);
    orderCheck = call.signature().hasState() ? SortedInput.check(function.name(), false) : null;
    vectorizability = new Vectorizability(call, inspectors);
    arguments = new RowArguments(inspectors, call);
    result = planned.sinkFor(call.resultType());
    scalar = new ScalarCall(call, arguments.sources(), result);
    return result.inspector();
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] row) throws HiveException {
    if (scalar == null) {
      throw new HiveException(getFuncName() + " was called before it was initialized");
    }
    if (declinesFolding) {
      return this;
    }
    try {
      requireNonNull(arguments).load(row);
      scalar.evaluate();
      return requireNonNull(result).value();
    } catch (Throwable e) {
      HiveException failure = HiveErrors.failure(requireNonNull(call), e);
      if (Vectorizability.hidesErrors()) {
        throw new IllegalStateException(failure);
      }
      throw failure;
    }
  }

  /** Anything but null keeps an engine from folding a call of constants. */
  @Override
  public String @Nullable [] getRequiredFiles() {
    return call != null && SparkConstants.damagesFolded(call.resultType()) ? new String[0] : null;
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
      planned = planned.inSession(declaration());
    }
    ((ScalarFunction) copy).vectorizability = vectorizability;
    ((ScalarFunction) copy).planned = planned;
    ((ScalarFunction) copy).orderCheck = orderCheck;
  }

  @Override
  public final void close() throws IOException {
    if (call != null && !Tasks.closesAtEnd()) {
      call.close();
    }
  }
}
