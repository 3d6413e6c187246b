package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.ConvertedType;
import java.util.Optional;

/** Writes how every kind of function reads its arguments from a row and calls the method. */
final class RowCode {
  private static final ClassName ARGUMENT = RuntimeClasses.named("core.call", "Argument");
  private static final ClassName VARARGS = RuntimeClasses.named("core.call", "Varargs");
  private static final ClassName SOURCE = RuntimeClasses.named("core.sql", "Source");
  private static final ClassName CONVERSION = RuntimeClasses.named("core.call", "Conversion");

  private final Overload overload;
  private final Variables variables;

  RowCode(Overload overload, Variables variables) {
    this.overload = overload;
    this.variables = variables;
  }

  /**
   * A lambda that takes its readers from {@code inputs}, and gives another that runs on rows.
   *
   * @param parameters those of the outer lambda
   * @param rest its further statements, up to the one that returns the inner lambda
   */
  CodeBlock lambda(String parameters, CodeBlock rest) {
    CodeBlock.Builder code = CodeBlock.builder().add("$L -> {\n$>", parameters);
    overload.sqlParameters().forEach(parameter -> code.add(declareReader(parameter)));
    return code.add(variables.suppliersFrom("inputs")).add(rest).add("$<}").build();
  }

  /** The call of the user's method, on the row {@code row}. */
  CodeBlock call() {
    return variables.call(this::read);
  }

  private static boolean isReadDirectly(SqlParameter parameter) {
    return Accessors.canRead(parameter.java())
        && !parameter.nullable()
        && !parameter.loader().isPresent();
  }

  private CodeBlock declareReader(SqlParameter parameter) {
    CodeBlock.Builder code = CodeBlock.builder();
    String name = variables.value(parameter);
    if (OwnNumbers.of(parameter).isPresent()) {
      code.addStatement("$T $N = inputs.unconverted($L)", SOURCE, name, parameter.index())
          .addStatement(
              "$T $N = inputs.conversion($L)",
              CONVERSION,
              variables.conversion(parameter),
              parameter.index());
    } else if (isReadDirectly(parameter)) {
      code.addStatement("$T $N = inputs.source($L)", SOURCE, name, parameter.index());
    } else {
      code.addStatement(
          "$T $N = inputs.$L($L)",
          ParameterizedTypeName.get(parameter.varargs() ? VARARGS : ARGUMENT, parameter.read()),
          name,
          parameter.varargs() ? "varargs" : "argument",
          parameter.index());
    }
    return code.build();
  }

  private CodeBlock read(SqlParameter parameter) {
    String reader = variables.value(parameter);
    Optional<ConvertedType> own = OwnNumbers.of(parameter);
    if (own.isPresent()) {
      return OwnNumbers.read(own.get(), reader, variables.conversion(parameter), variables);
    }
    if (isReadDirectly(parameter)) {
      return Accessors.read(parameter.java(), reader);
    }
    String method =
        parameter.varargs()
            ? "get"
            : parameter.lazy() ? "lazily" : parameter.nullable() ? "getNullable" : "get";
    return Accessors.unboxed(parameter.java(), CodeBlock.of("$N.$L(row)", reader, method));
  }
}
