package io.hivefn.runtime.core.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.prepared.Options;
import io.hivefn.runtime.core.prepared.PreparedCodec;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.TypeParser;
import io.hivefn.runtime.core.sql.ValueException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A call site bound to the overload that it means. It owns what the call keeps while it runs: its
 * options, its state and its prepared values.
 */
public final class BoundCall implements Closeable {
  private final Declaration function;
  private final Overload overload;
  private final CallContext context;

  /** The exceptions that stand for NULL. Each has a counter of its own name. */
  private final Map<Class<?>, LongConsumer> nullOn = new LinkedHashMap<>();

  /** Those of the arguments, and of the defaults of omitted ones. */
  final List<String> typeNames;

  private final List<Supplier<?>> hidden = new ArrayList<>();
  private CallSite site;

  // These need the call itself, and are set before it is handed out.
  private @Nullable NamedArguments options;
  private @Nullable ValueWriter<?> writer;

  private BoundCall(Declaration function, CallSite site, Match match) {
    this.function = function;
    this.site = site;
    overload = match.overload;
    context = match.context;
    for (Class<?> type : overload.signature().nullOn) {
      nullOn.put(type, context.host().counter(function.name(), type.getSimpleName()));
    }
    typeNames = new ArrayList<>(site.typeNames());
    context.arguments().stream()
        .skip(typeNames.size())
        .map(SqlType::toString)
        .forEachOrdered(typeNames::add);
  }

  /**
   * Binds a call of any kind of function. It changes nothing, and loads nothing.
   *
   * @param earlier what the same call was bound to before, whose state and prepared values stay
   */
  public static BoundCall bind(
      Declaration function, CallSite site, Host host, @Nullable BoundCall earlier)
      throws BindingException {
    Match match = Match.required(function, site.types(), host);
    if (earlier != null) {
      match.context.inherit(earlier.context);
    }
    BoundCall call = new BoundCall(function, site, match);
    try {
      call.complete();
    } catch (ValueException e) {
      throw call.refusal(BindingException.WHOLE_CALL, e);
    }
    return call;
  }

  private void complete() throws BindingException {
    signature().hidden.forEach(each -> hidden.add(each.bind(this)));
    options =
        new NamedArguments(this, constantOptions(), signature().options, Collections.emptyList());
    UserFunction<Options, String> resultType = signature().resultType;
    if (resultType != null && site.resultType == null) {
      checkOptions();
      site =
          site.withResultType(
              String.valueOf(resultType.applyAs("the @ResultType method", options())));
    }
    try {
      if (resultType != null && site.resultType != null) {
        context.computeType(TypeParser.parse(site.resultType));
      }
      writer = signature().result.writer(context);
      for (SqlKind kind : SqlKind.values()) {
        if (writer.type().contains(kind) && !context.host().hasType(kind)) {
          throw new ValueException("this engine has no type " + kind);
        }
      }
    } catch (ValueException e) {
      throw e.within("the result"); // With a type variable too, not every call has a result type.
    }
    overload.checkResult(writer.type());
  }

  /** The call site's constants for the options, and null for the other arguments. */
  private List<@Nullable Source> constantOptions() throws BindingException {
    List<@Nullable Source> sources = new ArrayList<>();
    for (int i = 0; i < site.types().size(); i++) {
      sources.add(signature().isOption(i) ? site.constant(i, context) : null);
      if (signature().isOption(i) && sources.get(i) == null) {
        throw refusal(
            i, new ValueException(signature().parameterFor(i).place(i) + " must be a constant"));
      }
    }
    return sources;
  }

  /** Refuses an option that is NULL or cannot be read. No loader runs yet. */
  private void checkOptions() throws BindingException {
    for (int index : signature().options) {
      Parameter parameter = signature().parameterFor(index);
      try {
        if (!parameter.nullable && requireNonNull(options).isNull(index)) {
          throw new ValueException(parameter.place(index) + " must not be NULL");
        }
        if (!(parameter.codec instanceof PreparedCodec)) {
          options().argument(index);
        }
      } catch (ValueException e) {
        throw refusal(Math.min(index, site.types().size() - 1), e);
      }
    }
  }

  /** Refuses arguments, options and settings that can be seen to be wrong already. */
  public void check() throws BindingException {
    for (int i = 0; i < site.types().size(); i++) {
      try {
        Codec<?> codec = signature().parameterFor(i).codec;
        codec.check(site.types().get(i), site.constant(i, context), context);
      } catch (ValueException e) {
        throw wrongArgument(i, e);
      }
    }
    checkOptions();
    try {
      signature().hidden.forEach(each -> each.check(this));
      overload.check(this);
    } catch (ValueException e) {
      throw refusal(BindingException.WHOLE_CALL, e);
    }
  }

  /** Names the function. */
  public BindingException refusal(int argument, ValueException fault) {
    BindingException refusal =
        new BindingException(argument, function.name() + ": " + fault.getMessage());
    refusal.addSuppressed(fault);
    return refusal;
  }

  /** Names the argument too. */
  public BindingException wrongArgument(int index, ValueException fault) {
    return refusal(index, fault.within(signature().parameterFor(index).place(index)));
  }

  public Declaration function() {
    return function;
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

  public CallContext context() {
    return context;
  }

  @SuppressWarnings("unchecked") // Generated code names the parameter's type.
  <T> Supplier<T> hidden(int index) {
    return (Supplier<T>) hidden.get(index);
  }

  /** The hidden state at an index, or null if no row has reached the method. */
  public @Nullable Object startedState(int index) {
    return ((HiddenState<?>) signature().hidden.get(index)).startedIn(this);
  }

  /** Closes the states of an earlier binding, so that the next row starts anew. */
  public void endStates() {
    signature().hidden.forEach(each -> each.end(this));
  }

  /** For a window function: closes the last partition's state, so that the next row starts anew. */
  public void beginPartition() {
    for (Hidden<?> each : signature().hidden) {
      each.endPartition(this);
    }
  }

  public Options options() {
    return requireNonNull(options);
  }

  public SqlType resultType() {
    return requireNonNull(writer).type();
  }

  @SuppressWarnings("unchecked") // Generated code names the type of the signature's result.
  public <T> Result<T> resultIn(Sink sink) {
    return new Result<>((ValueWriter<T>) requireNonNull(writer), sink);
  }

  /** Whether something that the call threw stands for NULL. If so, it is counted. */
  public boolean swallows(Throwable thrown) {
    if (thrown instanceof ValueException
        || thrown instanceof EngineFailure
        || thrown instanceof OutOfMemoryError) {
      return false;
    }
    Optional<Class<?>> named =
        nullOn.keySet().stream().filter(type -> type.isInstance(thrown)).findFirst();
    named.map(nullOn::get).ifPresent(counter -> counter.accept(1));
    return named.isPresent();
  }

  /**
   * The exception that fails the query for what the call threw. It names the function and the
   * cause, and adds nothing from the row.
   */
  public <E extends Exception> E failure(
      Throwable thrown, BiFunction<String, @Nullable Throwable, E> exceptions) {
    if (thrown instanceof OutOfMemoryError) {
      // Engines look for this class to decide on retries. Clients show the innermost message.
      OutOfMemoryError named =
          new OutOfMemoryError(function.name() + " ran out of memory: " + thrown.getMessage());
      named.setStackTrace(thrown.getStackTrace());
      throw named;
    }
    String failed = function.name() + " failed: ";
    if (thrown instanceof ValueException) {
      E failure = exceptions.apply(failed + thrown.getMessage(), thrown.getCause());
      failure.setStackTrace(thrown.getStackTrace());
      return failure;
    }
    boolean saysNothing = thrown.getMessage() == null && thrown.getCause() != null;
    return exceptions.apply(
        failed + thrown + (saysNothing ? ", caused by " + thrown.getCause() : ""), thrown);
  }

  @Override
  public void close() throws IOException {
    context.close();
  }
}
