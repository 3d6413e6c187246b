package io.hivefn.processor.emit.code;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.type.MappedType;

/**
 * Writes the loop that calls a scalar method, on one row or on those of a batch. The runtime has
 * already dealt with NULLs, selections and repeats.
 */
final class ScalarWriter extends OverloadWriter {
  private final MappedType result;
  private final TypeName written;

  ScalarWriter(Declaration function, Overload overload) {
    super(function, overload);
    result = overload.body().result();
    written = OwnNumbers.writtenType(result);
  }

  @Override
  CodeBlock implementation() {
    CodeBlock.Builder loop = CodeBlock.builder();
    if (written.box().isBoxedPrimitive()) {
      loop.addStatement("$T sink = output.sink()", RuntimeClasses.named("core.sql", "Sink"));
    } else {
      loop.addStatement(
          "$T result = output.result()",
          ParameterizedTypeName.get(RuntimeClasses.named("core.call", "Result"), written));
    }
    loop.add("return (rows, count) -> {\n$>")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("int row = rows == null ? i : rows[i]")
        .add(overload.attributes().nullOn().isEmpty() ? oneRow() : guarded(oneRow()))
        .endControlFlow()
        .add("$<};\n");
    return CodeBlock.of(
        "return new $T(signature, $L);\n",
        RuntimeClasses.named("core.function", "ScalarOverload"),
        row.lambda("(inputs, output)", loop.build()));
  }

  private CodeBlock oneRow() {
    CodeBlock call = OwnNumbers.written(result, row.call());
    CodeBlock.Builder code = CodeBlock.builder();
    if (written.isPrimitive()) {
      return code.addStatement(Accessors.set(written, call)).build();
    }
    if (!written.isBoxedPrimitive()) {
      return code.addStatement("result.set(row, $L)", call).build();
    }
    // Unboxed here, so that the JIT need not make the box.
    String box = variables.fresh("box");
    return code.addStatement("$T $N = $L", written, box, call)
        .beginControlFlow("if ($N == null)", box)
        .addStatement("sink.setNull(row)")
        .nextControlFlow("else")
        .addStatement(Accessors.set(written.unbox(), CodeBlock.of("$N", box)))
        .endControlFlow()
        .build();
  }

  private static CodeBlock guarded(CodeBlock statements) {
    return CodeBlock.builder()
        .beginControlFlow("try")
        .add(statements)
        .nextControlFlow("catch ($T e)", Throwable.class)
        .addStatement("output.fail(row, e)")
        .endControlFlow()
        .build();
  }
}
