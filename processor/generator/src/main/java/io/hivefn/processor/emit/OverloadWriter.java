package io.hivefn.processor.emit;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.Leaf;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.StateClass;
import io.hivefn.processor.model.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the body of the method that declares one overload: its parameters and its call on a row.
 */
final class OverloadWriter {
  private static final ClassName PARAMETER = RuntimeClasses.named("call", "Parameter");
  private static final ClassName VARARGS = RuntimeClasses.named("call", "Varargs");
  private static final ClassName STATE = RuntimeClasses.named("aggregate", "State");

  private final SqlFunction function;
  private final Overload overload;
  private final TypeExpressions types;
  private final Variables variables;
  private final CodeBlock.Builder code = CodeBlock.builder();

  OverloadWriter(SqlFunction function, Overload overload) {
    this.function = function;
    this.overload = overload;
    this.variables = new Variables(function, overload);
    this.types = new TypeExpressions(variables);
  }

  CodeBlock write() {
    overload.arguments.forEach(this::declare);
    overload.declaration.nullOn.forEach(
        exception -> code.addStatement("overload.nullOn($T.class)", exception));
    if (overload.state != null) {
      writeAggregate(overload.state);
    } else if (function.kind == Kind.TABLE) {
      writeTable();
    } else {
      writeScalar();
    }
    return types.declarations().toBuilder().add(code.build()).build();
  }

  private void declare(Argument argument) {
    CodeBlock type = typeOf(argument);
    CodeBlock declaration;
    if (argument.varargs) {
      declaration =
          CodeBlock.of(
              "<$T>varargs($S, $L, $T.class)",
              argument.java,
              argument.sqlName(),
              type,
              TypeExpressions.erased(argument.type.java));
    } else if (argument.defaultValue == null) {
      declaration = CodeBlock.of("required($S, $L)", argument.sqlName(), type);
    } else {
      declaration =
          CodeBlock.of(
              "optional($S, $L, $L)", argument.sqlName(), type, argument.defaultValue.java);
    }
    // Not addStatement: a default with a line break is written as several lines.
    code.add(
        "$T $N =$Woverload.$L$L;\n",
        ParameterizedTypeName.get(argument.varargs ? VARARGS : PARAMETER, argument.java.box()),
        variables.parameter(argument),
        declaration,
        argument.nullable ? ".nullable()" : "");
  }

  private CodeBlock typeOf(Argument argument) {
    Argument.Loader loader = argument.loader;
    if (loader == null) {
      return types.of(argument.type);
    }
    TypeName loaded = argument.java.box();
    if (loader.source == Argument.Loader.Source.VALUE) {
      return CodeBlock.of(
          "$T.<$T, $T>prepared($L, $T::$N)",
          RuntimeClasses.TYPES,
          loaded,
          argument.type.java.box(),
          types.of(argument.type),
          function.owner,
          loader.method);
    }
    return CodeBlock.of(
        "$1T.<$2T>$3L($4T.class, $4T::$5N)",
        RuntimeClasses.TYPES,
        loaded,
        loader.source == Argument.Loader.Source.FILE ? "file" : "addedFile",
        function.owner,
        loader.method);
  }

  private void writeScalar() {
    code.add("overload.onRow($L, (row, result) -> {\n$>", types.of(overload.result));
    fetchArguments("return null");
    TypeName result = overload.result.java;
    boolean hasOwnWriter =
        Arrays.asList(TypeName.BOOLEAN, TypeName.INT, TypeName.LONG, TypeName.DOUBLE)
            .contains(result);
    code.addStatement(
        "return result.write$L($L)",
        hasOwnWriter ? Names.upperCamelCase(result.toString()) : "",
        variables.call(reads()));
    code.add("$<});\n");
    if (!NativeForms.shapes(function, overload).isEmpty()) {
      code.add(new LoopWriter(overload, variables).write());
    }
  }

  private void writeTable() {
    code.add(
        "overload.$L($L, row -> {\n$>",
        overload.result instanceof Struct ? "onRowWithColumns" : "onRow",
        types.of(overload.result));
    fetchArguments("return null");
    code.addStatement("return $L", variables.call(reads()));
    code.add("$<});\n");
  }

  private void writeAggregate(StateClass state) {
    code.addStatement(
        "$1T state = overload.state($2T::new, $2T::merge)",
        ParameterizedTypeName.get(STATE, state.java),
        state.java);
    if (state.hasToPartial) {
      code.addStatement(
          "state.travelsAs($L, $T::toPartial, $T::fromPartial)",
          types.of(state.partial),
          state.java,
          TypeExpressions.erased(state.java));
    } else {
      code.addStatement("state.travelsAs($L)", types.of(state.partial));
    }
    code.addStatement("state.gives($L, $T::result)", types.of(state.result), state.java);
    code.add("overload.onRow((buffer, row) -> {\n$>");
    fetchArguments("return");
    List<CodeBlock> arguments = reads();
    arguments.add(0, CodeBlock.of("state.in(buffer)"));
    code.addStatement(variables.call(arguments));
    code.add("$<});\n");
  }

  private void fetchArguments(String giveUp) {
    List<String> conditions = new ArrayList<>();
    for (Argument argument : overload.arguments) {
      code.addStatement(
          "$T $N = $N.fetch(row)",
          Object.class,
          variables.value(argument),
          variables.parameter(argument));
      if (!argument.nullable || argument.varargs) {
        conditions.add(variables.value(argument) + " == null");
      }
    }
    if (!conditions.isEmpty()) {
      code.beginControlFlow("if ($L)", String.join(" || ", conditions))
          .addStatement(giveUp)
          .endControlFlow();
    }
  }

  private List<CodeBlock> reads() {
    return overload.arguments.stream()
        .map(this::read)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private CodeBlock read(Argument argument) {
    String cast = "";
    String reader = argument.nullable && !argument.varargs ? "readNullable" : "read";
    if (argument.loader == null && !argument.varargs && !argument.nullable) {
      // A state may keep its argument, so an aggregate gets a Text of its own.
      if (argument.type.is(Leaf.STRING)
          || (argument.type.is(Leaf.TEXT) && overload.state == null)) {
        reader = "read" + ((ClassName) argument.java).simpleName();
      } else if (Arrays.asList(TypeName.BYTE, TypeName.SHORT, TypeName.INT)
          .contains(argument.java)) {
        cast = "(" + argument.java + ") ";
        reader = "readLong";
      } else if (argument.java.isPrimitive()) {
        reader = "read" + Names.upperCamelCase(argument.java.toString());
      }
    } else if (argument.java.isPrimitive()) {
      cast = "(" + argument.java + ") ";
    }
    return CodeBlock.of(
        "$L$N.$L($N)", cast, variables.parameter(argument), reader, variables.value(argument));
  }
}
