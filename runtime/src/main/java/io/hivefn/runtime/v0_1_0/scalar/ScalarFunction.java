package io.hivefn.runtime.v0_1_0.scalar;

import io.hivefn.runtime.v0_1_0.call.Failures;
import io.hivefn.runtime.v0_1_0.call.Match;
import io.hivefn.runtime.v0_1_0.call.Overloads;
import io.hivefn.runtime.v0_1_0.call.Result;
import io.hivefn.runtime.v0_1_0.engine.Callers;
import io.hivefn.runtime.v0_1_0.file.AddedFiles;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The base of every generated GenericUDF. */
public abstract class ScalarFunction extends GenericUDF {
  // Plans carry this instance through Kryo, so all that initialize rebuilds is transient.
  private transient @Nullable Overloads<ScalarOverload> overloads;
  private transient @Nullable ScalarOverload chosen;
  private transient ScalarOverload.@Nullable RowCall<Object> call;
  private transient @Nullable Result<Object> result;

  // These two are known only where the query is planned, so they do travel.
  private boolean adaptorMisreadsArguments;
  private String[] addedFiles = {};

  /** The SQL name. */
  public abstract String name();

  protected abstract void declare(Overloads<ScalarOverload> overloads);

  /** True if the function is not deterministic and {@link RowModeOnly} cannot guard it. */
  protected boolean needsRowMode() {
    return false;
  }

  public final Overloads<ScalarOverload> overloads() {
    if (overloads == null) {
      overloads = new Overloads<>(name(), ScalarOverload::new);
      declare(overloads);
    }
    return overloads;
  }

  @Override
  @SuppressWarnings("unchecked") // The call and the result come from one body.
  public final ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    Match<ScalarOverload> match = overloads().chooseAndCheck(arguments);
    addedFiles = AddedFiles.listed(addedFiles);
    match.attach(arguments, addedFiles);
    chosen = match.signature();
    ScalarOverload.Body<Object> body = (ScalarOverload.Body<Object>) chosen.body();
    call = body.call;
    result = new Result<>(overloads().writer(body.resultType, match.scope()));
    adaptorMisreadsArguments = AdaptorFaults.affect(arguments);
    return result.inspector();
  }

  @Override
  public final @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    if (call == null || result == null || chosen == null) {
      throw new HiveException(name() + " was called before it was initialized");
    }
    try {
      return call.call(arguments, result);
    } catch (Throwable e) {
      if (chosen.givesNull(e)) {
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
    if ((needsRowMode() || adaptorMisreadsArguments) && Callers.isVectorizer()) {
      throw new UnsupportedOperationException(name() + " is only right in row mode for this call");
    }
    return super.getUdfName();
  }

  @Override
  public final void copyToNewInstance(Object copy) throws UDFArgumentException {
    super.copyToNewInstance(copy);
    ((ScalarFunction) copy).adaptorMisreadsArguments = adaptorMisreadsArguments;
    ((ScalarFunction) copy).addedFiles = addedFiles;
  }

  @Override
  public final void close() throws IOException {
    if (overloads != null) {
      overloads.close();
    }
  }
}
