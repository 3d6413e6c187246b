package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.ConvertedType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.PartialVisitor;
import java.util.Optional;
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
    overload.sqlParameters().forEach(parameter -> method.addCode(readerOf(parameter)));
    MappedType result = overload.body().result();
    Optional<ConvertedType> own = ownType(result);
    return method
        .addCode(variables.suppliersFrom("columns"))
        .addStatement(
            "$T output = columns.$L()",
            ParameterizedTypeName.get(
                RuntimeClasses.named("vector", "Output"),
                own.map(ConvertedType::underlying).orElse(result).java().box()),
            own.isPresent() ? "unconvertedOutput" : "output")
        .addCode("return (rows, count) -> {\n$>")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("int row = rows == null ? i : rows[i]")
        .addCode(oneRow(result))
        .endControlFlow()
        .addCode("$<};\n")
        .build();
  }

  /** The loop converts a type that stands for a number itself, since objects cost most there. */
  private static Optional<ConvertedType> ownType(MappedType type) {
    return type.accept(
        new PartialVisitor<Optional<ConvertedType>>() {
          @Override
          protected Optional<ConvertedType> otherwise(MappedType other) {
            return Optional.empty();
          }

          @Override
          public Optional<ConvertedType> visitConverted(ConvertedType own) {
            return Optional.of(own)
                .filter(each -> each.underlying().java().box().isBoxedPrimitive());
          }
        });
  }

  private static Optional<ConvertedType> ownType(SqlParameter parameter) {
    return parameter.varargs()
            || parameter.lazy()
            || parameter.nullable()
            || parameter.loader().isPresent()
        ? Optional.empty()
        : ownType(parameter.type());
  }

  private CodeBlock readerOf(SqlParameter parameter) {
    Optional<ConvertedType> own = ownType(parameter);
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement(
                "$T $N = columns.$L($L)",
                ParameterizedTypeName.get(
                    parameter.varargs()
                        ? ClassName.get(IntFunction.class)
                        : RuntimeClasses.named("column", "ColumnReader"),
                    own.map(type -> type.underlying().java().box()).orElse(parameter.read())),
                variables.value(parameter),
                parameter.varargs() ? "varargs" : own.isPresent() ? "unconverted" : "argument",
                parameter.index());
    if (own.isPresent()) {
      code.addStatement(
          "$T $N = columns.conversion($L)",
          RuntimeClasses.named("call", "Conversion"),
          variables.reader(parameter),
          parameter.index());
    }
    return code.build();
  }

  private CodeBlock read(SqlParameter parameter) {
    String reader = variables.value(parameter);
    if (parameter.varargs() || parameter.lazy()) {
      return CodeBlock.of("$N.$L(row)", reader, parameter.varargs() ? "apply" : "lazily");
    }
    return ownType(parameter)
        .map(
            own ->
                CodeBlock.of(
                    "$N.<$T, $T>apply($L, $L)",
                    variables.reader(parameter),
                    own.underlying().java().box(),
                    own.java(),
                    Accessors.readPrimitive(
                        own.underlying().java().box().unbox(), reader, "get", "row"),
                    own.fromSql().get()))
        .orElse(Accessors.read(parameter, reader, "get", "row"));
  }

  private CodeBlock oneRow(MappedType result) {
    CodeBlock value = variables.call(this::read);
    CodeBlock call =
        ownType(result)
            .map(
                own ->
                    CodeBlock.of(
                        "output.<$T>setConverted(row, $L, $L)",
                        own.java(),
                        value,
                        own.toSql().get()))
            .orElse(
                CodeBlock.of("output.$L(row, $L)", Accessors.write("set", result.java()), value));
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
