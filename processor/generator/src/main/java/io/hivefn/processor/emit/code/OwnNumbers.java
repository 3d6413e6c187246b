package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.type.ConvertedType;
import io.hivefn.processor.model.type.MappedType;
import io.hivefn.processor.model.type.PartialVisitor;
import java.util.Optional;

/**
 * Writes the conversions of the user's own types that stand for numbers. The runtime could make
 * them too, but only in generated code can the JIT do without the objects and the boxes.
 */
final class OwnNumbers {
  private static final ClassName CONVERSION = RuntimeClasses.named("call", "Conversion");

  private OwnNumbers() {}

  private static Optional<ConvertedType> of(MappedType type) {
    return type.accept(
        new PartialVisitor<Optional<ConvertedType>>() {
          @Override
          protected Optional<ConvertedType> otherwise(MappedType other) {
            return Optional.empty();
          }

          @Override
          public Optional<ConvertedType> visitConverted(ConvertedType own) {
            return Optional.of(own).filter(each -> boxOf(each).isBoxedPrimitive());
          }
        });
  }

  private static Optional<ConvertedType> of(SqlParameter parameter) {
    return parameter.varargs()
            || parameter.lazy()
            || parameter.nullable()
            || parameter.loader().isPresent()
        ? Optional.empty()
        : of(parameter.type());
  }

  private static TypeName boxOf(ConvertedType own) {
    return own.underlying().java().box();
  }

  /** Declares a parameter's reader, of a class with one type argument, and any conversion. */
  static CodeBlock declareReader(
      SqlParameter parameter,
      ClassName readerClass,
      String reader,
      String source,
      Variables variables) {
    Optional<ConvertedType> own = of(parameter);
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement(
                "$T $N = $N.$L($L)",
                ParameterizedTypeName.get(
                    readerClass, own.map(OwnNumbers::boxOf).orElse(parameter.read())),
                reader,
                source,
                parameter.varargs() ? "varargs" : own.isPresent() ? "unconverted" : "argument",
                parameter.index());
    if (own.isPresent()) {
      code.addStatement(
          "$T $N = $N.conversion($L)",
          CONVERSION,
          variables.conversion(parameter),
          source,
          parameter.index());
    }
    return code.build();
  }

  /** As {@link Accessors#read}, and then any conversion. */
  static CodeBlock read(
      SqlParameter parameter, String reader, String verb, String from, Variables variables) {
    return of(parameter)
        .map(
            own ->
                CodeBlock.of(
                    "$N.<$T, $T>fromSql($L, $L)",
                    variables.conversion(parameter),
                    boxOf(own),
                    own.java(),
                    Accessors.readPrimitive(boxOf(own).unbox(), reader, verb, from),
                    own.fromSql().get()))
        .orElse(Accessors.read(parameter, reader, verb, from));
  }

  /** Declares the writer of a result, which the source has a method of the same name for. */
  static CodeBlock declareWriter(
      MappedType result, ClassName writerClass, String writer, String source) {
    Optional<ConvertedType> own = of(result);
    return CodeBlock.of(
        "$T $N = $N.$L();\n",
        ParameterizedTypeName.get(
            writerClass, own.map(OwnNumbers::boxOf).orElse(result.java().box())),
        writer,
        source,
        own.isPresent() ? "unconverted" + Names.upperCamelCase(writer) : writer);
  }

  /** What that writer takes for the method's result. */
  static CodeBlock written(MappedType result, CodeBlock value) {
    return of(result)
        .map(
            own ->
                CodeBlock.of(
                    "$T.<$T, $T>toSql($L, $L)",
                    CONVERSION,
                    own.java(),
                    boxOf(own),
                    value,
                    own.toSql().get()))
        .orElse(value);
  }
}
