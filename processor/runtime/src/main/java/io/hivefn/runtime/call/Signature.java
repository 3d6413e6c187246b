package io.hivefn.runtime.call;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.common.ValueException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What one of a function's methods takes and gives, apart from how it is called. */
public final class Signature {
  private final Codec<?> result;
  private final List<Parameter> parameters;
  private final List<Class<?>> nullOn;

  private Signature(Codec<?> result, List<Parameter> parameters, List<Class<?>> nullOn) {
    this.result = result;
    this.parameters = parameters;
    this.nullOn = nullOn;
  }

  /** For a table function, the result is one row. */
  public static Signature of(Codec<?> result, Parameter... parameters) {
    return new Signature(result, Arrays.asList(parameters.clone()), Collections.emptyList());
  }

  /** The same signature, for which these exceptions stand for NULL. */
  public Signature nullOn(Class<?>... exceptions) {
    return new Signature(result, parameters, Arrays.asList(exceptions.clone()));
  }

  public Codec<?> result() {
    return result;
  }

  /** The parameter that takes the argument at an index. */
  public Parameter parameterFor(int index) {
    return parameters.get(Math.min(index, parameters.size() - 1));
  }

  /** Whether something that a call threw stands for NULL. */
  public boolean givesNull(Throwable thrown) {
    return !(thrown instanceof ValueException
            || thrown instanceof EngineFailure
            || thrown instanceof OutOfMemoryError)
        && nullOn.stream().anyMatch(type -> type.isInstance(thrown));
  }

  public boolean hasNullOn() {
    return !nullOn.isEmpty();
  }

  public boolean readsFile() {
    return parameters.stream().anyMatch(parameter -> parameter.codec.readsFile());
  }

  boolean isVarargs() {
    return !parameters.isEmpty()
        && parameterFor(parameters.size()).arity == Parameter.Arity.VARARGS;
  }

  boolean takes(int count) {
    long required =
        parameters.stream().filter(each -> each.arity == Parameter.Arity.REQUIRED).count();
    return count >= required && (count <= parameters.size() || isVarargs());
  }

  @Override
  public String toString() {
    return parameters.stream().map(Parameter::toString).collect(joining(", ", "(", ")"));
  }
}
