package io.hivefn.runtime.hive.host;

import io.hivefn.runtime.core.call.BindingException;
import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.EngineFailure;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/** The core's errors as Hive's exceptions. */
public final class HiveErrors {
  private HiveErrors() {}

  static UDFArgumentException refusal(BindingException fault) {
    UDFArgumentException refusal =
        fault.argument >= 0
            ? new UDFArgumentTypeException(fault.argument, fault.getMessage())
            : fault.argument == BindingException.COUNT
                ? new UDFArgumentLengthException(fault.getMessage())
                : new UDFArgumentException(fault.getMessage());
    refusal.addSuppressed(fault);
    return refusal;
  }

  /** What fails the query for something that a call threw. */
  public static HiveException failure(BoundCall call, Throwable thrown) {
    if (thrown instanceof EngineFailure) {
      Throwable cause = thrown.getCause();
      return cause instanceof HiveException ? (HiveException) cause : new HiveException(cause);
    }
    return call.failure(thrown, HiveException::new);
  }
}
