package io.hivefn.processor.emit.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.emit.help.HelpText;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.RuntimeClasses;
import javax.lang.model.element.Modifier;

/** Writes the class that Hive loads for one function, a thin shell over its declaration. */
final class ShellWriter {
  private static final ClassName DESCRIPTION =
      ClassName.get("org.apache.hadoop.hive.ql.exec", "Description");
  private static final ClassName UDF_TYPE =
      ClassName.get("org.apache.hadoop.hive.ql.udf", "UDFType");
  private static final ClassName VECTORIZED =
      ClassName.get("org.apache.hadoop.hive.ql.exec.vector", "VectorizedExpressions");

  /** Hive reads it only from the class itself. */
  static final ClassName WINDOW = DESCRIPTION.peerClass("WindowFunctionDescription");

  private final Declaration function;
  private final boolean windowNeedsHelp;

  /**
   * The flag tells that the Hive compiled against is older than 4, and wants help in {@link
   * #WINDOW}.
   */
  ShellWriter(Declaration function, boolean windowNeedsHelp) {
    this.windowNeedsHelp = windowNeedsHelp;
    this.function = function;
  }

  TypeSpec.Builder write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(function.functionClass())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc("The SQL function {@code $L}.\n", function.name())
            .addAnnotation(description())
            .addMethod(declarationMethod());
    if (function.kind() == Kind.SCALAR) {
      return asScalar(type);
    }
    if (function.kind() == Kind.WINDOW) {
      return withEvaluator(type.addAnnotation(window()), "Window");
    }
    return function.kind() == Kind.AGGREGATE
        ? withEvaluator(type, "Aggregate")
        : type.superclass(base("TableFunction"));
  }

  private static ClassName base(String name) {
    return RuntimeClasses.named("hive.function", name);
  }

  private TypeSpec.Builder asScalar(TypeSpec.Builder type) {
    if (function.isDeterministic() && function.isPerQuery()) {
      type.superclass(base("PerQueryFunction"));
    } else {
      AnnotationSpec.Builder nature =
          AnnotationSpec.builder(UDF_TYPE)
              .addMember("deterministic", "$L", function.isDeterministic());
      if (function.isStateful()) {
        nature.addMember("stateful", "true");
      }
      type.superclass(base("ScalarFunction")).addAnnotation(nature.build());
    }
    AnnotationSpec.Builder vectorized = AnnotationSpec.builder(VECTORIZED);
    for (TypeSpec stub : VectorsWriter.stubsOf(function)) {
      vectorized.addMember("value", "$T.class", function.vectorsClass().nestedClass(stub.name));
    }
    vectorized.addMember("value", "$T.class", RuntimeClasses.named("hive.vector", "AdaptorGuard"));
    return type.addAnnotation(vectorized.build());
  }

  private AnnotationSpec window() {
    AnnotationSpec.Builder window =
        AnnotationSpec.builder(WINDOW)
            .addMember("supportsWindow", "false")
            .addMember("pivotResult", "true");
    if (windowNeedsHelp) {
      window.addMember("description", "@$T", DESCRIPTION);
    }
    return window.build();
  }

  private TypeSpec.Builder withEvaluator(TypeSpec.Builder type, String kind) {
    ClassName evaluator = function.functionClass().nestedClass("Evaluator");
    return type.superclass(base(kind + "Function"))
        .addMethod(
            override("newEvaluator", base(kind + "Evaluator"))
                .addStatement("return new $T()", evaluator)
                .build())
        .addType(
            TypeSpec.classBuilder(evaluator)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(base(kind + "Evaluator"))
                .addMethod(declarationMethod())
                .build());
  }

  private MethodSpec declarationMethod() {
    return override("declaration", DeclarationWriter.DECLARATION)
        .addStatement("return $L", DeclarationWriter.of(function))
        .build();
  }

  private static MethodSpec.Builder override(String name, TypeName returned) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(returned);
  }

  private AnnotationSpec description() {
    return AnnotationSpec.builder(DESCRIPTION)
        .addMember("name", "$S", String.join(",", function.names()))
        .addMember("value", "$S", survivingDescribe(HelpText.brief(function)))
        .addMember("extended", "$S", survivingDescribe(HelpText.extended(function)))
        .build();
  }

  /** DESC FUNCTION writes the low byte of each char, so each char holds one byte of UTF-8. */
  private static String survivingDescribe(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
