package io.hivefn.processor.emit.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import io.hivefn.processor.emit.help.HelpText;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.RuntimeClasses;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the class that Hive loads for one function. */
final class ClassWriter {
  static final ClassName DECLARATION = RuntimeClasses.named("call", "Declaration");
  private static final ClassName DESCRIPTION =
      ClassName.get("org.apache.hadoop.hive.ql.exec", "Description");

  private final Declaration function;

  ClassWriter(Declaration function) {
    this.function = function;
  }

  TypeSpec.Builder write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(function.functionClass())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc("The SQL function {@code $L}.\n", function.name())
            .addAnnotation(description())
            .addMethod(declarationMethod());
    List<OverloadWriter> writers =
        function.overloads().stream()
            .map(overload -> OverloadWriter.of(function, overload))
            .collect(toList());
    writers.get(0).addPartsOfKind(type);
    CodeBlock.Builder declaration =
        CodeBlock.builder().add("$T.of($S", DECLARATION, function.name());
    for (int i = 0; i < writers.size(); i++) {
      String name = "declare" + (writers.size() == 1 ? "" : String.valueOf(i + 1));
      declaration.add(",$W$T::$N", function.functionClass(), name);
      type.addMethod(
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .returns(RuntimeClasses.named("call", "Overload"))
              .addCode(writers.get(i).write())
              .build());
    }
    declaration.add(function.isDeterministic() ? ")" : ").nonDeterministic()");
    return type.addField(
        FieldSpec.builder(DECLARATION, "DECLARATION", Modifier.STATIC, Modifier.FINAL)
            .initializer(declaration.build())
            .build());
  }

  static MethodSpec declarationMethod() {
    return override("declaration", DECLARATION).addStatement("return DECLARATION").build();
  }

  static MethodSpec.Builder override(String name, TypeName returned) {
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
