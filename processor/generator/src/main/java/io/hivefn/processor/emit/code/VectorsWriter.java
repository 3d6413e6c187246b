package io.hivefn.processor.emit.code;

import static java.util.stream.Collectors.joining;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Operand;
import io.hivefn.processor.model.RuntimeClasses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Writes a scalar function's native classes. Hive picks one by its exact mix of columns and
 * constants and calls its one constructor that has arguments, so each mix needs a class.
 */
final class VectorsWriter {
  private static final ClassName OPERAND =
      ClassName.get(
          "org.apache.hadoop.hive.ql.exec.vector",
          "VectorExpressionDescriptor",
          "InputExpressionType");

  private VectorsWriter() {}

  /** Empty if the function has no native form. */
  static Optional<TypeSpec.Builder> write(Declaration function) {
    return Optional.of(stubsOf(function))
        .filter(stubs -> !stubs.isEmpty())
        .map(
            stubs ->
                TypeSpec.classBuilder(function.vectorsClass())
                    .addModifiers(Modifier.FINAL)
                    .addJavadoc(
                        "Hive's native classes for {@link $T}, one for each mix of columns and constants.\n",
                        function.functionClass())
                    .addMethod(
                        MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
                    .addTypes(stubs));
  }

  static List<TypeSpec> stubsOf(Declaration function) {
    List<TypeSpec> stubs = new ArrayList<>();
    for (List<Operand> shape : NativeForms.shapes(function)) {
      String operands =
          shape.isEmpty() ? "alone" : shape.stream().map(Operand::name).collect(joining("_"));
      String name = Names.upperCamelCase(function.name() + "_" + operands);
      stubs.add(stub(function, name, shape, false));
      if (NativeForms.isPredicate(function)) {
        stubs.add(stub(function, "Filter" + name, shape, true));
      }
    }
    return stubs;
  }

  private static TypeSpec stub(
      Declaration function, String name, List<Operand> shape, boolean isFilter) {
    CodeBlock.Builder describe =
        CodeBlock.builder().add("super($L", DeclarationWriter.of(function));
    MethodSpec.Builder connecting =
        MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC).addStatement("this()");
    List<String> passed = new ArrayList<>();
    for (Operand operand : shape) {
      describe.add(", $T.$L", OPERAND, operand == Operand.COLUMN ? "COLUMN" : "SCALAR");
      passed.add(Arrays.asList("first", "second", "third").get(passed.size()));
      connecting.addParameter(Object.class, passed.get(passed.size() - 1));
    }
    if (!isFilter) {
      connecting.addParameter(int.class, "output");
      passed.add(0, "output");
    }
    TypeSpec.Builder stub =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .superclass(
                RuntimeClasses.named("hive.vector", isFilter ? "NativeFilter" : "NativeProjection"))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PUBLIC)
                    .addStatement(describe.add(")").build())
                    .build());
    if (!passed.isEmpty()) {
      stub.addMethod(
          connecting
              .addStatement("$L($L)", isFilter ? "filter" : "project", String.join(", ", passed))
              .build());
    }
    return stub.build();
  }
}
