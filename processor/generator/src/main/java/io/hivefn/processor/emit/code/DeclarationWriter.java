package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.emit.help.HelpText;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the class that declares a function and calls its methods. It names no engine. */
final class DeclarationWriter {
  static final ClassName DECLARATION = RuntimeClasses.named("core.call", "Declaration");

  private DeclarationWriter() {}

  /** The expression for a function's declaration. */
  static CodeBlock of(Declaration function) {
    return CodeBlock.of("$T.DECLARATION", function.declarationClass());
  }

  static TypeSpec.Builder write(Declaration function) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(function.declarationClass())
            .addModifiers(Modifier.FINAL)
            .addJavadoc("What the SQL function {@code $L} means, on any engine.\n", function.name())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    CodeBlock.Builder declaration =
        CodeBlock.builder().add("$T.of($S", DECLARATION, function.name());
    List<Overload> overloads = function.overloads();
    for (int i = 0; i < overloads.size(); i++) {
      String name = "declare" + (overloads.size() == 1 ? "" : String.valueOf(i + 1));
      declaration.add(",$W$T::$N", function.declarationClass(), name);
      type.addMethod(
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .returns(RuntimeClasses.named("core.call", "Overload"))
              .addCode(OverloadWriter.of(function, overloads.get(i)).write())
              .build());
    }
    declaration
        .add(function.isDeterministic() ? ")" : ").nonDeterministic()")
        .add(function.kind() == Kind.WINDOW ? ".window()" : "");
    return type.addField(
            FieldSpec.builder(DECLARATION, "DECLARATION", Modifier.STATIC, Modifier.FINAL)
                .initializer(declaration.build())
                .build())
        .addField(text("USAGE", HelpText.brief(function)))
        .addField(text("HELP", HelpText.extended(function)));
  }

  /** For an engine that cannot load Hive's class, and its annotation. */
  private static FieldSpec text(String name, String text) {
    return FieldSpec.builder(String.class, name, Modifier.STATIC, Modifier.FINAL)
        .initializer("$S", text)
        .build();
  }
}
