package io.hivefn.processor.emit.code;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.type.MappedType;

/** Writes what is particular to a scalar function. */
final class ScalarWriter extends OverloadWriter {
  private static final ClassName UDF_TYPE =
      ClassName.get("org.apache.hadoop.hive.ql.udf", "UDFType");
  private static final ClassName VECTORIZED =
      ClassName.get("org.apache.hadoop.hive.ql.exec.vector", "VectorizedExpressions");
  private static final ClassName GUARD = RuntimeClasses.named("vector", "AdaptorGuard");

  ScalarWriter(Declaration function, Overload overload) {
    super(function, overload);
  }

  @Override
  void addPartsOfKind(TypeSpec.Builder type) {
    if (function.isDeterministic() && function.isPerQuery()) {
      type.superclass(RuntimeClasses.named("scalar", "PerQueryFunction"));
    } else {
      AnnotationSpec.Builder nature =
          AnnotationSpec.builder(UDF_TYPE)
              .addMember("deterministic", "$L", function.isDeterministic());
      if (function.isStateful()) {
        nature.addMember("stateful", "true");
      }
      type.superclass(RuntimeClasses.named("scalar", "ScalarFunction"))
          .addAnnotation(nature.build());
    }
    AnnotationSpec.Builder vectorized = AnnotationSpec.builder(VECTORIZED);
    for (TypeSpec stub : StubWriter.stubsOf(function)) {
      vectorized.addMember("value", "$T.class", function.vectorsClass().nestedClass(stub.name));
    }
    vectorized.addMember("value", "$T.class", GUARD);
    type.addAnnotation(vectorized.build());
  }

  @Override
  CodeBlock implementation() {
    MappedType result = overload.body().result();
    return CodeBlock.of(
        "return new $T(signature, $L);\n",
        RuntimeClasses.named("scalar", "ScalarOverload"),
        row.lambda(
            OwnNumbers.declareWriter(
                result, RuntimeClasses.named("call", "Result"), "result", "call"),
            "row",
            "return null",
            callAndWrite(result)));
  }

  private CodeBlock callAndWrite(MappedType result) {
    CodeBlock call = OwnNumbers.written(result, row.call());
    TypeName java = OwnNumbers.writtenType(result);
    if (!java.isBoxedPrimitive()) {
      return CodeBlock.builder()
          .addStatement("return result.$L($L)", Accessors.write("write", java), call)
          .build();
    }
    // Unboxed here, so that the JIT need not make the box.
    String box = variables.fresh("box");
    return CodeBlock.builder()
        .addStatement("$T $N = $L", java, box, call)
        .addStatement(
            "return $1N == null ? null : result.$2L($1N)",
            box,
            Accessors.write("write", java.unbox()))
        .build();
  }
}
