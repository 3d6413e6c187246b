package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlParameter;
import java.util.function.IntFunction;
import javax.lang.model.element.Modifier;

/**
 * Writes the loop that calls a method on the rows of a batch. The runtime has already dealt with
 * NULLs, selections and repeats, so one loop serves all of the method's native classes.
 */
final class LoopWriter {
  private final Overload overload;
  private final Variables variables;

  LoopWriter(Declaration function, Overload overload) {
    this.overload = overload;
    this.variables = new Variables(function, overload);
  }

  MethodSpec write(String name) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(RuntimeClasses.named("vector", "Loop"))
            .addParameter(RuntimeClasses.named("vector", "Columns"), "columns");
    for (SqlParameter parameter : overload.sqlParameters()) {
      method.addStatement(
          "$T $N = columns.$L($L)",
          ParameterizedTypeName.get(
              parameter.varargs()
                  ? ClassName.get(IntFunction.class)
                  : RuntimeClasses.named("column", "ColumnReader"),
              parameter.java().box()),
          variables.value(parameter),
          parameter.varargs() ? "varargs" : "argument",
          parameter.index());
    }
    TypeName result = overload.body().result().java();
    return method
        .addCode(variables.suppliersFrom("columns"))
        .addStatement(
            "$T output = columns.output()",
            ParameterizedTypeName.get(RuntimeClasses.named("vector", "Output"), result.box()))
        .addCode("return (rows, count) -> {\n$>")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("int row = rows == null ? i : rows[i]")
        .addCode(oneRow(result))
        .endControlFlow()
        .addCode("$<};\n")
        .build();
  }

  private CodeBlock oneRow(TypeName result) {
    CodeBlock call =
        CodeBlock.of(
            "output.$L(row, $L)",
            Accessors.write("set", result),
            variables.call(
                parameter ->
                    parameter.varargs()
                        ? CodeBlock.of("$N.apply(row)", variables.value(parameter))
                        : Accessors.read(parameter, variables.value(parameter), "get", "row")));
    if (overload.attributes().nullOn().isEmpty()) {
      return CodeBlock.builder().addStatement(call).build();
    }
    return CodeBlock.builder()
        .beginControlFlow("try")
        .addStatement(call)
        .nextControlFlow("catch ($T e)", Throwable.class)
        .addStatement("output.fail(row, e)")
        .endControlFlow()
        .build();
  }
}
