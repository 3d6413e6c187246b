package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the companion class that holds a scalar function's native code. */
final class VectorsWriter {
  private static final ClassName LOOPS = RuntimeClasses.named("vector", "Loops");

  private final Declaration function;

  VectorsWriter(Declaration function) {
    this.function = function;
  }

  /** Empty if the function has no native form. */
  Optional<TypeSpec.Builder> write() {
    List<TypeSpec> stubs = StubWriter.stubsOf(function);
    if (stubs.isEmpty()) {
      return Optional.empty();
    }
    TypeSpec.Builder type =
        TypeSpec.classBuilder(function.vectorsClass())
            .addModifiers(Modifier.FINAL)
            .addJavadoc(
                "Native code for {@link $T}: a loop for each method, and a class for each mix of columns\nand constants.\n",
                function.functionClass())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
            .addTypes(stubs);
    CodeBlock.Builder loops =
        CodeBlock.builder().add("$T.of($T.DECLARATION)", LOOPS, function.functionClass());
    for (int i = 0; i < function.overloads().size(); i++) {
      Overload overload = function.overloads().get(i);
      if (!NativeForms.obstacle(overload).isPresent()) {
        String name = "loop" + (function.overloads().size() == 1 ? "" : String.valueOf(i + 1));
        loops.add("$Z.with($L, $T::$N)", i, function.vectorsClass(), name);
        type.addMethod(new LoopWriter(function, overload).write(name));
      }
    }
    return Optional.of(
        type.addField(
            FieldSpec.builder(LOOPS, "LOOPS", Modifier.STATIC, Modifier.FINAL)
                .initializer(loops.build())
                .build()));
  }
}
