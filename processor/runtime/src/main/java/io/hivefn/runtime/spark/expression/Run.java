package io.hivefn.runtime.spark.expression;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.EngineFailure;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.host.Undeclared;
import io.hivefn.runtime.spark.value.ArgumentSource;
import io.hivefn.runtime.spark.value.SparkSink;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.jspecify.annotations.Nullable;

/** A call that is bound for one task, with a source for each argument. */
class Run {
  final CatalystCall call;
  final BoundCall bound;
  final List<ArgumentSource> sources = new ArrayList<>();
  final SparkSink sink;
  private final Expression[] arguments;
  private final boolean[] isDeferred;
  private InternalRow row = InternalRow.empty();

  /** Generated code evaluates all arguments itself, and {@link #load} does for any other caller. */
  Run(CatalystCall call, boolean isCompiled) {
    this.call = call;
    bound = call.bind();
    ZoneId zone = call.host.zone();
    sink =
        isCompiled
            ? SparkSink.forGeneratedCode(bound.resultType(), zone)
            : new SparkSink(bound.resultType(), zone);
    arguments = call.arguments.toArray(new Expression[0]);
    isDeferred = new boolean[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      Expression argument = arguments[i];
      ArgumentSource source =
          new ArgumentSource(argument.dataType(), zone, argument instanceof Literal);
      isDeferred[i] = !isCompiled && bound.signature().isLazy(i);
      if (isDeferred[i]) {
        source.defer(() -> valueOf(argument));
      }
      sources.add(source);
    }
  }

  /** What generated code uses of any run, by name. */
  final Map<String, Object> parts(Inputs inputs) {
    Map<String, Object> parts = new HashMap<>();
    IntStream.range(0, sources.size()).forEach(i -> parts.put("argument" + i, sources.get(i)));
    parts.put("hasNull", (BooleanSupplier) () -> inputs.hasNull(0));
    parts.put("sink", sink);
    parts.put("failure", (Function<Throwable, Object>) this::failure);
    return parts;
  }

  final void load(InternalRow input) {
    row = input;
    for (int i = 0; i < arguments.length; i++) {
      if (!isDeferred[i]) {
        sources.get(i).accept(arguments[i].eval(input));
      }
    }
  }

  private @Nullable Object valueOf(Expression argument) {
    try {
      return argument.eval(row);
    } catch (Exception e) { // Scala throws checked ones that it does not declare.
      throw new EngineFailure(e);
    }
  }

  /** What fails the query for something that the call threw. */
  final RuntimeException failure(Throwable thrown) {
    if (thrown instanceof EngineFailure) {
      throw Undeclared.rethrow(requireNonNull(thrown.getCause()));
    }
    return bound.failure(
        thrown, (message, cause) -> new RuntimeException(message, portable(cause)));
  }

  /** The driver cannot read an exception of a class from an added jar, and says "UnknownReason". */
  @SuppressWarnings("ReferenceEquality") // The question is whether it was copied.
  private static @Nullable Throwable portable(@Nullable Throwable thrown) {
    if (thrown == null) {
      return null;
    }
    Throwable cause = portable(thrown.getCause());
    if (thrown.getClass().getName().startsWith("java.")
        && cause == thrown.getCause()
        && thrown.getSuppressed().length == 0) {
      return thrown;
    }
    Throwable copy = new RuntimeException(thrown.toString(), cause);
    copy.setStackTrace(thrown.getStackTrace());
    Arrays.stream(thrown.getSuppressed()).map(Run::portable).forEach(copy::addSuppressed);
    return copy;
  }
}
