package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.MappedType;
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
      ClassName reader =
          parameter.varargs()
              ? ClassName.get(IntFunction.class)
              : RuntimeClasses.named("column", "ColumnReader");
      method.addCode(
          OwnNumbers.declareReader(
              parameter, reader, variables.value(parameter), "columns", variables));
    }
    MappedType result = overload.body().result();
    return method
        .addCode(variables.suppliersFrom("columns"))
        .addCode(
            OwnNumbers.declareWriter(
                result, RuntimeClasses.named("vector", "Output"), "output", "columns"))
        .addCode("return (rows, count) -> {\n$>")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("int row = rows == null ? i : rows[i]")
        .addCode(oneRow(result))
        .endControlFlow()
        .addCode("$<};\n")
        .build();
  }

  private CodeBlock read(SqlParameter parameter) {
    String reader = variables.value(parameter);
    return parameter.varargs() || parameter.lazy()
        ? CodeBlock.of("$N.$L(row)", reader, parameter.varargs() ? "apply" : "lazily")
        : OwnNumbers.read(parameter, reader, "get", "row", variables);
  }

  private CodeBlock oneRow(MappedType result) {
    CodeBlock call =
        CodeBlock.of(
            "output.$L(row, $L)",
            Accessors.write("set", result.java()),
            OwnNumbers.written(result, variables.call(this::read)));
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
