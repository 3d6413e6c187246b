package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.function.ScalarCall;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** The run of a scalar function or of a window function. */
final class ScalarRun extends Run {
  private final ScalarCall scalar;

  ScalarRun(CatalystCall call, boolean isCompiled) {
    super(call, isCompiled);
    scalar = new ScalarCall(bound, sources, sink);
  }

  @Nullable Object evaluate(InternalRow row) {
    load(row);
    try {
      scalar.evaluate();
      return sink.get();
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  Map<String, Object> parts() {
    Map<String, Object> parts = parts(scalar.inputs);
    parts.put("loop", scalar.loop);
    return parts;
  }

  /** The code for runs like this one, after what the code has already. */
  ExprCode write(JavaCode code, ExprCode result) {
    DataType type = call.resultType();
    code.declare(result, type);
    code.call(
        this,
        scalar.inputs,
        code.field(Runnable.class, "loop") + ".run();\n" + code.taking(result, type));
    return code.into(result);
  }
}
