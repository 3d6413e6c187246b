package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.SparkDecimals;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * A call site bound to the overload that it means. It owns all that the call needs while it runs:
 * the readers of its arguments, the writer of its result and its prepared values.
 */
public final class BoundCall implements Closeable {
  private final Declaration function;
  private final CallSite site;
  private final ObjectInspector[] arguments;
  private final Overload overload;
  private final Scope scope;
  private final Result<?> result;

  private BoundCall(Declaration function, CallSite site, ObjectInspector[] arguments, Match match)
      throws UDFArgumentException {
    this.function = function;
    this.site = site;
    this.arguments = arguments;
    overload = match.overload;
    scope = match.scope;
    try {
      result = new Result<>(overload.signature().result().writer(scope));
    } catch (ValueException e) {
      // With a type variable, not every call has a result type.
      throw new UDFArgumentException(function.name() + ": " + e.within("the result").getMessage());
    }
  }

  /**
   * Binds a call, for every kind of function and for native code.
   *
   * @param arguments the forms in which the arguments will come
   * @param earlier what the same instance was bound to before, whose prepared values stay loaded:
   *     Spark initializes a function again in the middle of a task
   */
  public static BoundCall bind(
      Declaration function, CallSite site, ObjectInspector[] arguments, @Nullable BoundCall earlier)
      throws UDFArgumentException {
    Match match = Match.required(function, site.types(), site.session());
    if (earlier != null) {
      match.scope.inherit(earlier.scope);
    }
    return new BoundCall(function, site, arguments, match);
  }

  /** Refuses arguments that can be seen to be wrong already. */
  public BoundCall checked() throws UDFArgumentTypeException {
    for (int i = 0; i < arguments.length; i++) {
      Parameter parameter = signature().parameterFor(i);
      try {
        SparkDecimals.checkLiteral(arguments[i]);
        parameter.codec.check(site.argument(i, scope), scope);
      } catch (ValueException e) {
        throw new UDFArgumentTypeException(
            i, function.name() + ": " + e.within(parameter.place(i)).getMessage());
      }
    }
    return this;
  }

  public Overload overload() {
    return overload;
  }

  public Signature signature() {
    return overload.signature();
  }

  public Scope scope() {
    return scope;
  }

  /** A reader of the argument at an index, which the call may have omitted. */
  public <T> Argument<T> argument(int index) {
    return new Argument<>(
        signature().parameterFor(index),
        index,
        index < arguments.length ? arguments[index] : null,
        overload.keepsArguments(),
        scope);
  }

  /** A reader of all arguments from an index on, into an array of the component. */
  public <A> Varargs<A> varargs(int index, Class<?> component) {
    List<Argument<?>> rest = new ArrayList<>();
    for (int i = index; i < arguments.length; i++) {
      rest.add(argument(i));
    }
    return new Varargs<>(rest, signature().parameterFor(index).isNullable(), component);
  }

  @SuppressWarnings("unchecked") // Generated code names the type of the signature's result.
  public <T> Result<T> result() {
    return (Result<T>) result;
  }

  /** The exception that fails the query for what the call threw. */
  public HiveException failure(Throwable thrown) {
    return Failures.of(function.name(), thrown);
  }

  @Override
  public void close() throws IOException {
    scope.close();
  }
}
