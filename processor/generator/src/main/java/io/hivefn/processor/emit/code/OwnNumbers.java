package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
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
  private static final ClassName CONVERSION = RuntimeClasses.named("core.call", "Conversion");

  private OwnNumbers() {}

  private static Optional<ConvertedType> of(MappedType type) {
    return type.asConverted().filter(own -> boxOf(own).isBoxedPrimitive());
  }

  static Optional<ConvertedType> of(SqlParameter parameter) {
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

  /** Reads the number from a source, and converts it. */
  static CodeBlock read(ConvertedType own, String source, String conversion, Variables variables) {
    return CodeBlock.of(
        "$N.fromSql(() -> $L)",
        conversion,
        variables.call(
            own.fromSql().get(), taken(own, Accessors.read(boxOf(own).unbox(), source))));
  }

  /** The cast picks the intended method, and not an overload that takes the primitive. */
  private static CodeBlock taken(ConvertedType own, CodeBlock primitive) {
    TypeName java = own.underlying().java();
    return java.isPrimitive() ? primitive : CodeBlock.of("($T) $L", java, primitive);
  }

  /** What is written for the method's result. */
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
