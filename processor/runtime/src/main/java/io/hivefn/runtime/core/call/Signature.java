package io.hivefn.runtime.core.call;

import static java.util.stream.Collectors.joining;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.prepared.Options;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one of a function's methods takes and gives, apart from how it is called. */
public final class Signature {
  final Codec<?> result;
  private final List<Parameter> parameters;

  // Generated code sets these before anyone else has the signature.
  List<Class<?>> nullOn = Collections.emptyList();
  List<Hidden<?>> hidden = Collections.emptyList();
  List<Integer> options = Collections.emptyList();
  @Nullable UserFunction<Options, String> resultType;
  boolean lenient;

  private Signature(Codec<?> result, List<Parameter> parameters) {
    this.result = result;
    this.parameters = parameters;
  }

  /** For a table function, the result is one row. */
  public static Signature of(Codec<?> result, Parameter... parameters) {
    return new Signature(result, Arrays.asList(parameters.clone()));
  }

  /** The same signature, for which these exceptions stand for NULL. */
  public Signature nullOn(Class<?>... exceptions) {
    this.nullOn = Arrays.asList(exceptions);
    return this;
  }

  /** The same with parameters that SQL does not see. */
  public Signature hidden(Hidden<?>... all) {
    this.hidden = Arrays.asList(all);
    return this;
  }

  /** The same, in which the parameters at these indexes need constants. */
  public Signature options(Integer... indexes) {
    this.options = Arrays.asList(indexes);
    return this;
  }

  /** The same with a result whose type each call works out. */
  public Signature resultType(UserFunction<Options, String> method) {
    this.resultType = method;
    return this;
  }

  /** The same, in which any number or text feeds a numeric parameter. */
  public Signature lenient() {
    this.lenient = true;
    return this;
  }

  /** The parameter that takes the argument at an index. */
  Parameter parameterFor(int index) {
    return parameters.get(indexOfParameterFor(index));
  }

  int indexOfParameterFor(int argument) {
    return Math.min(argument, parameters.size() - 1);
  }

  public boolean isOption(int argument) {
    return options.contains(indexOfParameterFor(argument));
  }

  /** Whether the argument at an index is evaluated only if the method asks. */
  public boolean isLazy(int argument) {
    return parameterFor(argument).lazy;
  }

  public boolean hasOptions() {
    return !options.isEmpty();
  }

  public boolean hasNullOn() {
    return !nullOn.isEmpty();
  }

  /** Whether a file or a setting could make the same query give another answer later. */
  public boolean readsSession() {
    return parameters.stream().anyMatch(parameter -> parameter.codec.readsFile())
        || keys().findAny().isPresent();
  }

  public boolean hasState() {
    return hidden.stream().anyMatch(each -> each.evaluation() == Evaluation.STATEFUL);
  }

  /** Whether a state must be closed when the rows have ended. */
  public boolean needsClosing() {
    return hidden.stream().anyMatch(Hidden::needsClosing);
  }

  Stream<String> keys() {
    return hidden.stream().flatMap(Hidden::keys);
  }

  boolean needsUser() {
    return parameters.stream().anyMatch(Parameter::needsUser)
        || hidden.stream().anyMatch(Hidden::needsUser);
  }

  /** A method that skips an argument must run where that is evaluated. */
  Evaluation evaluation() {
    return Stream.concat(
            hidden.stream().map(Hidden::evaluation),
            parameters.stream().filter(each -> each.lazy).map(each -> Evaluation.EACH_ROW))
        .max(Comparator.naturalOrder())
        .orElse(Evaluation.REPEATABLE);
  }

  /** The given types, and then those of the defaults that stand in for omitted arguments. */
  List<SqlType> withDefaults(List<SqlType> given) {
    List<SqlType> all = new ArrayList<>(given);
    parameters.stream()
        .skip(given.size())
        .filter(each -> each.arity == Parameter.Arity.OPTIONAL)
        .map(Parameter::typeOfDefault)
        .forEach(all::add);
    return all;
  }

  boolean isVarargs() {
    return !parameters.isEmpty()
        && parameterFor(parameters.size()).arity == Parameter.Arity.VARARGS;
  }

  public boolean takes(int count) {
    long required =
        parameters.stream().filter(each -> each.arity == Parameter.Arity.REQUIRED).count();
    return count >= required && (count <= parameters.size() || isVarargs());
  }

  @Override
  public String toString() {
    return parameters.stream().map(Parameter::toString).collect(joining(", ", "(", ")"));
  }
}
