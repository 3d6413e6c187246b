package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import io.hivefn.catalog.Example;
import java.util.List;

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

  public abstract Javadoc javadoc();

  public abstract ImmutableList<Example> examples();

  public static Overload of(
      String method,
      Attributes attributes,
      List<TypeName> typeArguments,
      List<Parameter> parameters,
      Body body,
      Javadoc javadoc,
      List<Example> examples) {
    return new AutoValue_Overload(
        method,
        attributes,
        ImmutableList.copyOf(typeArguments),
        ImmutableList.copyOf(parameters),
        body,
        javadoc,
        ImmutableList.copyOf(examples));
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
}
