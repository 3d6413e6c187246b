package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlParameter;
import java.util.ArrayList;
import java.util.List;

/** Writes how every kind of function takes its arguments from a row and calls the method. */
final class RowCode {
  private static final ClassName ARGUMENT = RuntimeClasses.named("call", "Argument");
  private static final ClassName VARARGS = RuntimeClasses.named("call", "Varargs");

  private final Overload overload;
  private final Variables variables;

  RowCode(Overload overload, Variables variables) {
    this.overload = overload;
    this.variables = variables;
  }

  /**
   * A lambda from the bound call to a lambda that runs for each row.
   *
   * @param setUp statements that run once for the call
   * @param parameters those of the inner lambda, among them {@code row}
   * @param giveUp the statement for a row with a NULL that the method does not take
   * @param statements what is done with any other row
   */
  CodeBlock lambda(CodeBlock setUp, String parameters, String giveUp, CodeBlock statements) {
    CodeBlock.Builder code = CodeBlock.builder().add("call -> {\n$>");
    overload.sqlParameters().forEach(parameter -> code.add(reader(parameter)));
    code.add(variables.suppliersFrom("call")).add(setUp).add("return $L -> {\n$>", parameters);
    List<String> conditions = new ArrayList<>();
    for (SqlParameter parameter : overload.sqlParameters()) {
      if (parameter.lazy()) {
        continue;
      }
      code.addStatement(
          "$T $N = $N.fetch(row)",
          Object.class,
          variables.value(parameter),
          variables.reader(parameter));
      if (!parameter.nullable() || parameter.varargs()) {
        conditions.add(variables.value(parameter) + " == null");
      }
    }
    if (!conditions.isEmpty()) {
      code.beginControlFlow("if ($L)", String.join(" || ", conditions))
          .addStatement(giveUp)
          .endControlFlow();
    }
    return code.add(statements).add("$<};\n$<}").build();
  }

  /** The call of the user's method. */
  CodeBlock call() {
    return variables.call(this::read);
  }

  private CodeBlock reader(SqlParameter parameter) {
    return OwnNumbers.declareReader(
        parameter,
        parameter.varargs() ? VARARGS : ARGUMENT,
        variables.reader(parameter),
        "call",
        variables);
  }

  private CodeBlock read(SqlParameter parameter) {
    return parameter.lazy()
        ? CodeBlock.of("$N.lazily(row)", variables.reader(parameter))
        : OwnNumbers.read(
            parameter, variables.reader(parameter), "read", variables.value(parameter), variables);
  }
}
