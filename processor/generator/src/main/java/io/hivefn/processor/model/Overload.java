package io.hivefn.processor.model;

import com.squareup.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One annotated method. */
public final class Overload {
  public final String method;
  public final Declaration declaration;

  /** What generated code fills the method's type variables with. */
  public final List<TypeName> typeArguments;

  public final List<Argument> arguments;

  /** A scalar's or an aggregate's result, or one row of a table function. */
  public final MappedType result;

  public final @Nullable StateClass state;
  public final Javadoc javadoc;
  public final List<Usage> examples;

  public Overload(
      String method,
      Declaration declaration,
      List<TypeName> typeArguments,
      List<Argument> arguments,
      MappedType result,
      @Nullable StateClass state,
      Javadoc javadoc,
      List<Usage> examples) {
    this.method = method;
    this.declaration = declaration;
    this.typeArguments = typeArguments;
    this.arguments = arguments;
    this.result = result;
    this.state = state;
    this.javadoc = javadoc;
    this.examples = examples;
  }

  /** What the Javadoc says of the result. */
  public Prose aboutResult() {
    if (state == null || !javadoc.returns.isEmpty()) {
      return javadoc.returns;
    }
    return state.resultJavadoc.returns.isEmpty()
        ? state.resultJavadoc.summary
        : state.resultJavadoc.returns;
  }

  public int fewestArguments() {
    return (int) arguments.stream().filter(Argument::isRequired).count();
  }

  public boolean isVarargs() {
    return arguments.stream().anyMatch(argument -> argument.varargs);
  }
}
