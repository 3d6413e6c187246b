package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.model.AggregateBody;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import javax.lang.model.element.Modifier;

/** Writes what is particular to an aggregate. */
final class AggregateWriter extends OverloadWriter {
  private static final ClassName EVALUATOR =
      RuntimeClasses.named("aggregate", "AggregateEvaluator");
  private static final ClassName STATE = RuntimeClasses.named("aggregate", "State");
  private static final ClassName PARTIAL = RuntimeClasses.named("aggregate", "Partial");

  private final AggregateBody body;

  AggregateWriter(Declaration function, Overload overload, AggregateBody body) {
    super(function, overload);
    this.body = body;
  }

  @Override
  void addPartsOfKind(TypeSpec.Builder type) {
    ClassName evaluator = function.functionClass().nestedClass("Evaluator");
    type.superclass(RuntimeClasses.named("aggregate", "AggregateFunction"))
        .addMethod(
            ClassWriter.override("newEvaluator", EVALUATOR)
                .addStatement("return new $T()", evaluator)
                .build())
        .addType(
            TypeSpec.classBuilder(evaluator)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(EVALUATOR)
                .addMethod(ClassWriter.declarationMethod())
                .build());
  }

  @Override
  CodeBlock implementation() {
    return CodeBlock.builder()
        .addStatement(
            "$1T state = new $1T(options -> $4L,$W$2T::merge, $2T::result,$W$3L)",
            ParameterizedTypeName.get(STATE, body.state()),
            body.state(),
            partial(),
            variables.call(body.constructor()))
        .add(
            "return new $T(signature, state, $L);\n",
            RuntimeClasses.named("aggregate", "AggregateOverload"),
            row.lambda(
                CodeBlock.of(""),
                "(buffer, row)",
                "return",
                CodeBlock.builder().addStatement(row.call()).build()))
        .build();
  }

  private CodeBlock partial() {
    CodeBlock codec = codecs.of(body.partial());
    return body.fromPartial()
        .map(
            fromPartial ->
                CodeBlock.of(
                    "$T.converted($L, $T::toPartial,$W(partial, options) -> $L)",
                    PARTIAL,
                    codec,
                    body.state(),
                    variables.call(
                        fromPartial,
                        Accessors.unboxed(body.partial().java(), CodeBlock.of("partial")))))
        .orElse(CodeBlock.of("$T.fields($L)", PARTIAL, codec));
  }
}
