package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.ConvertedCodec;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.Options;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.Evaluation;
import io.hivefn.runtime.engine.PlannedQuery;
import io.hivefn.runtime.engine.SparkConstants;
import io.hivefn.runtime.sql.SqlType;
import io.hivefn.runtime.sql.TypeParser;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * A call site bound to the overload that it means. It owns all that the call needs while it runs:
 * the readers of its arguments, the writer of its result, its state and its prepared values.
 */
public final class BoundCall implements Closeable {
  private final Declaration function;
  private final ObjectInspector[] arguments;
  private final Overload overload;
  private final Scope scope;
  private final Inputs inputs;
  private final NullOn nullOn;
  private final List<String> typeNames;
  private final List<Supplier<?>> hidden = new ArrayList<>();
  private CallSite site;

  // These need the call itself, and are set before it is handed out.
  private @Nullable Constants options;
  private @Nullable Result<?> result;

  private BoundCall(Declaration function, CallSite site, ObjectInspector[] arguments, Match match) {
    this.function = function;
    this.site = site;
    this.arguments = arguments;
    overload = match.overload;
    scope = match.scope;
    inputs = new Inputs(this, arguments, overload.keepsArguments());
    nullOn = new NullOn(function.name(), overload.signature().nullOn);
    typeNames = new ArrayList<>(site.typeNames());
    scope.arguments().stream()
        .skip(typeNames.size())
        .map(SqlType::toString)
        .forEachOrdered(typeNames::add);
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
    BoundCall call = new BoundCall(function, site, arguments, match);
    try {
      call.complete();
    } catch (ValueException e) {
      throw call.refusal(e);
    }
    return call;
  }

  private void complete() throws UDFArgumentException {
    signature().hidden.forEach(each -> hidden.add(each.bind(this)));
    options = new Constants(this, site);
    UserFunction<Options, String> resultType = signature().resultType;
    if (resultType != null && site.resultType == null) {
      options.check();
      site = site.withResultType(computed(resultType));
    }
    try {
      if (resultType != null && site.resultType != null) {
        scope.computeType(TypeParser.parse(site.resultType));
      }
      result = new Result<>(signature().result(), scope);
    } catch (ValueException e) {
      throw e.within("the result"); // With a type variable too, not every call has a result type.
    }
  }

  private String computed(UserFunction<Options, String> resultType) {
    try {
      return String.valueOf(resultType.apply(options()));
    } catch (Throwable e) {
      throw ValueException.thrownBy("the @ResultType method", e);
    }
  }

  /** Refuses arguments and settings that can be seen to be wrong already. */
  public BoundCall checked() throws UDFArgumentException {
    for (int i = 0; i < arguments.length; i++) {
      Parameter parameter = signature().parameterFor(i);
      try {
        SparkConstants.checkArgument(arguments[i]);
        parameter.codec.check(site.argument(i, scope), scope);
      } catch (ValueException e) {
        throw wrongArgument(i, e.within(parameter.place(i)));
      }
    }
    requireNonNull(options).check();
    if (function.evaluation() != Evaluation.REPEATABLE) {
      PlannedQuery.insistOnAllRows();
    }
    try {
      signature().hidden.forEach(each -> each.check(this));
    } catch (ValueException e) {
      throw refusal(e);
    }
    return this;
  }

  /** Without a cause, since clients show the innermost message. */
  public UDFArgumentException refusal(ValueException fault) {
    UDFArgumentException refusal = new UDFArgumentException(name() + ": " + fault.getMessage());
    refusal.addSuppressed(fault);
    return refusal;
  }

  UDFArgumentTypeException wrongArgument(int index, ValueException fault) {
    return new UDFArgumentTypeException(index, name() + ": " + fault.getMessage());
  }

  String name() {
    return function.name();
  }

  /** The call site with what binding has worked out, for the plan to carry. */
  public CallSite site() {
    return site;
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

  Inputs inputs() {
    return inputs;
  }

  /** Those of the arguments, and of the defaults of omitted ones. */
  List<String> typeNames() {
    return typeNames;
  }

  /** A reader of the argument at an index, which the call may have omitted. */
  public <T> Argument<T> argument(int index) {
    return inputs.argument(index);
  }

  /** The same for one of the user's own types, without its {@link #conversion}. */
  public <T> Argument<T> unconverted(int index) {
    return inputs.argument(signature().parameterFor(index).unconverted(), index);
  }

  public Conversion conversion(int index) {
    return new Conversion(signature().parameterFor(index), index);
  }

  /** A reader of all arguments from an index on. */
  public <A> Varargs<A> varargs(int index) {
    return inputs.varargs(index);
  }

  /** The values of the signature's hidden parameter at an index. */
  @SuppressWarnings("unchecked") // Generated code names the parameter's type.
  public <T> Supplier<T> hidden(int index) {
    return (Supplier<T>) hidden.get(index);
  }

  /** The hidden state at an index, or null if no row has reached the method. */
  public @Nullable Object startedState(int index) {
    return ((HiddenState<?>) signature().hidden.get(index)).startedIn(this);
  }

  public Options options() {
    return requireNonNull(options);
  }

  @SuppressWarnings("unchecked") // Generated code names the type of the signature's result.
  public <T> Result<T> result() {
    return (Result<T>) requireNonNull(result);
  }

  /** The same for one of the user's own types, once it is converted. */
  @SuppressWarnings("unchecked") // As above.
  public <T> Result<T> unconvertedResult() {
    return new Result<>((Codec<T>) ConvertedCodec.unconverted(signature().result()), scope);
  }

  /** Whether something that the call threw stands for NULL. If so, it is counted. */
  public boolean swallows(Throwable thrown) {
    return nullOn.swallows(thrown);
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
