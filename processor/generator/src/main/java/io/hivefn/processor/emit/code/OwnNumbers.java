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
import java.util.Optional;

/**
 * Writes the conversions of the user's own types that stand for numbers. The runtime could make
 * them too, but only in generated code can the JIT do without the objects and the boxes.
 */
final class OwnNumbers {
  private static final ClassName CONVERSION = RuntimeClasses.named("call", "Conversion");

  private OwnNumbers() {}

  private static Optional<ConvertedType> of(MappedType type) {
    return type.asConverted().filter(own -> boxOf(own).isBoxedPrimitive());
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
                    "$N.fromSql(() -> $L)",
                    variables.conversion(parameter),
                    variables.call(
                        own.fromSql().get(),
                        taken(
                            own, Accessors.readPrimitive(boxOf(own).unbox(), reader, verb, from)))))
        .orElse(Accessors.read(parameter, reader, verb, from));
  }

  /** The cast picks the intended method, and not an overload that takes the primitive. */
  private static CodeBlock taken(ConvertedType own, CodeBlock primitive) {
    TypeName java = own.underlying().java();
    return java.isPrimitive() ? primitive : CodeBlock.of("($T) $L", java, primitive);
  }

  /** Declares the writer of a result, which the source has a method of the same name for. */
  static CodeBlock declareWriter(
      MappedType result, ClassName writerClass, String writer, String source) {
    return CodeBlock.of(
        "$T $N = $N.$L();\n",
        ParameterizedTypeName.get(writerClass, writtenType(result).box()),
        writer,
        source,
        of(result).isPresent() ? "unconverted" + Names.upperCamelCase(writer) : writer);
  }

  /** What that writer takes for the method's result. */
  static CodeBlock written(MappedType result, CodeBlock value) {
    return of(result)
        .map(
            own ->
                CodeBlock.of(
                    "$T.<$T, $T>toSql($L, $T::$N)",
                    CONVERSION,
                    own.java(),
                    boxOf(own),
                    value,
                    own.toSql().get().owner(),
                    own.toSql().get().method().get()))
        .orElse(value);
  }

  /** The Java type of that. */
  static TypeName writtenType(MappedType result) {
    return of(result).map(OwnNumbers::boxOf).orElse(result.java());
  }
}
