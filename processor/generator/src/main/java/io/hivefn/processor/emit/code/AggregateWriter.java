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
    ClassName evaluator = function.generatedClass().nestedClass("Evaluator");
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
            "$1T state = new $1T($2T::new, $2T::merge, $2T::result,$W$3L)",
            ParameterizedTypeName.get(STATE, body.state()),
            body.state(),
            partial())
        .add(
            "return new $T(signature, state, $L);\n",
            RuntimeClasses.named("aggregate", "AggregateOverload"),
            row.lambda(CodeBlock.of(""), "(buffer, row)", "return", row.call()))
        .build();
  }

  private CodeBlock partial() {
    CodeBlock codec = codecs.of(body.partial());
    if (!body.hasToPartial()) {
      return CodeBlock.of("$T.fields($L)", PARTIAL, codec);
    }
    return CodeBlock.of(
        "$T.converted($L, $T::toPartial, $T::fromPartial)",
        PARTIAL,
        codec,
        body.state(),
        CodecExpressions.erased(body.state()));
  }
}
