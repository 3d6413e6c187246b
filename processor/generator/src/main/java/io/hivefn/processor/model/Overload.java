package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import com.squareup.javapoet.TypeName;
import io.hivefn.catalog.Example;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One annotated method. */
@AutoValue
public abstract class Overload {
  public abstract String method();

  public abstract Attributes attributes();

  /** What generated code fills the method's type variables with. */
  public abstract ImmutableList<TypeName> typeArguments();

  /** In the method's order. */
  public abstract ImmutableList<Parameter> parameters();

  public abstract Body body();

  /** The method that {@code @ResultType} names. */
  public abstract Optional<Callee> resultType();

  public abstract Javadoc javadoc();

  public abstract ImmutableList<Example> examples();

  public static Overload of(
      String method,
      Attributes attributes,
      List<TypeName> typeArguments,
      List<Parameter> parameters,
      Body body,
      Optional<Callee> resultType,
      Javadoc javadoc,
      List<Example> examples) {
    return new AutoValue_Overload(
        method,
        attributes,
        ImmutableList.copyOf(typeArguments),
        ImmutableList.copyOf(parameters),
        body,
        resultType,
        javadoc,
        ImmutableList.copyOf(examples));
  }

  public Kind kind() {
    return attributes().window() ? Kind.WINDOW : body().kind();
  }

  /** Those that SQL sees. */
  public ImmutableList<SqlParameter> sqlParameters() {
    return parameters().stream().flatMap(Parameter::ifSql).collect(ImmutableList.toImmutableList());
  }

  /** What the Javadoc says of the result. */
  public Prose aboutResult() {
    return javadoc().returns().or(body().aboutResult());
  }

  public int fewestArguments() {
    return (int) sqlParameters().stream().filter(SqlParameter::isRequired).count();
  }

  public boolean isVarargs() {
    return sqlParameters().stream().anyMatch(SqlParameter::varargs);
  }

  /** Those that the runtime supplies, to the method or as options. */
  public ImmutableList<HiddenParameter> hiddenParameters() {
    return Stream.concat(parameters().stream().flatMap(Parameter::withOptions), options())
        .flatMap(Parameter::ifHidden)
        .distinct()
        .collect(ImmutableList.toImmutableList());
  }

  /** Those of one role. */
  public <P extends HiddenParameter> ImmutableList<P> hidden(Class<P> role) {
    return hiddenParameters().stream()
        .filter(role::isInstance)
        .map(role::cast)
        .collect(ImmutableList.toImmutableList());
  }

  /** Those that a call must give as constants. */
  public ImmutableList<SqlParameter> constants() {
    return sqlParameters().stream()
        .filter(parameter -> options().anyMatch(parameter::equals))
        .collect(ImmutableList.toImmutableList());
  }

  private Stream<Parameter> options() {
    return Streams.concat(
            body().callees(),
            resultType().map(Stream::of).orElseGet(Stream::empty),
            parameters().stream()
                .filter(StateParameter.class::isInstance)
                .map(state -> ((StateParameter) state).constructor()))
        .flatMap(callee -> callee.options().stream())
        .flatMap(Parameter::withOptions);
  }
}
