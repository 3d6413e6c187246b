package io.hivefn.processor.emit;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Family;
import io.hivefn.processor.model.Leaf;
import io.hivefn.processor.model.MappedType;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import java.util.Locale;

/**
 * Writes the loop that calls a method on the rows of a batch. The runtime has already dealt with
 * NULLs, selections and repeats, so one loop serves all of the method's native classes.
 */
final class LoopWriter {
  private final Overload overload;
  private final Variables variables;

  LoopWriter(Overload overload, Variables variables) {
    this.overload = overload;
    this.variables = variables;
  }

  CodeBlock write() {
    CodeBlock.Builder code = CodeBlock.builder().add("overload.onBatch(columns -> {\n$>");
    overload.arguments.forEach(argument -> code.addStatement(declaration(argument)));
    code.addStatement("$T output = columns.output()", vectorClass("Output"))
        .add("return (rows, count) -> {\n$>")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("int row = rows == null ? i : rows[i]");
    CodeBlock call =
        CodeBlock.of(
            "output.set(row, $L)",
            variables.call(overload.arguments.stream().map(this::read).collect(toList())));
    if (overload.declaration.nullOn.isEmpty()) {
      code.addStatement(call);
    } else {
      code.beginControlFlow("try")
          .addStatement(call)
          .nextControlFlow("catch ($T e)", Throwable.class)
          .addStatement("output.fail(row, e)")
          .endControlFlow();
    }
    return code.endControlFlow().add("$<};\n$<});\n").build();
  }

  private static boolean isObject(Argument argument) {
    return argument.loader != null
        || argument.type instanceof MappedType.Choice
        || argument.type.is(Leaf.PATTERN);
  }

  private CodeBlock declaration(Argument argument) {
    TypeName input;
    String getter;
    if (isObject(argument)) {
      input = ParameterizedTypeName.get(vectorClass("ObjectInput"), argument.java.box());
      getter = "objects";
    } else if (argument.type.family() == Family.LONG) {
      input = vectorClass("LongInput");
      getter = "longs";
    } else if (argument.type.family() == Family.DOUBLE) {
      input = vectorClass("DoubleInput");
      getter = "doubles";
    } else {
      input = vectorClass("BytesInput");
      getter = "bytes";
    }
    return CodeBlock.of(
        "$T $N = columns.$L($N)",
        input,
        variables.value(argument),
        getter,
        variables.parameter(argument));
  }

  private CodeBlock read(Argument argument) {
    String input = variables.value(argument);
    if (isObject(argument)) {
      CodeBlock value =
          CodeBlock.of("$N.$L(row)", input, argument.nullable ? "getNullable" : "get");
      return argument.java.isPrimitive() ? CodeBlock.of("($T) $L", argument.java, value) : value;
    }
    CodeBlock value = readLeaf(((MappedType.Simple) argument.type).leaf, argument.java, input);
    if (argument.java.isBoxedPrimitive()) {
      value = CodeBlock.of("$T.valueOf($L)", argument.java, value);
    }
    return argument.nullable ? CodeBlock.of("$N.isNull(row) ? null : $L", input, value) : value;
  }

  private static CodeBlock readLeaf(Leaf leaf, TypeName java, String input) {
    switch (leaf) {
      case BOOLEAN:
        return CodeBlock.of("$N.get(row) != 0", input);
      case LONG:
      case DOUBLE:
        return CodeBlock.of("$N.get(row)", input);
      case STRING:
      case TEXT:
      case BINARY:
        return CodeBlock.of("$N.$L(row)", input, leaf.name().toLowerCase(Locale.ROOT));
      default:
        return CodeBlock.of("($T) $N.get(row)", java.unbox(), input);
    }
  }

  private static ClassName vectorClass(String simpleName) {
    return RuntimeClasses.named("vector", simpleName);
  }
}
