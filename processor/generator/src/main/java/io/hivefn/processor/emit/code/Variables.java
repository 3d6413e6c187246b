package io.hivefn.processor.emit.code;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterizedTypeName;
import io.hivefn.processor.model.AggregateStateParameter;
import io.hivefn.processor.model.Callee;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.HiddenParameter;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.SqlParameter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The local variables of one overload's generated code, and the call that they feed. */
final class Variables {
  private final Declaration function;
  private final Overload overload;
  private final NameAllocator names = new NameAllocator();
  private final Map<SqlParameter, String> conversions = new HashMap<>();

  Variables(Declaration function, Overload overload) {
    this.function = function;
    this.overload = overload;
    // The last ones would hide a class or the first word of a qualified name.
    Stream.of(
            "signature",
            "inputs",
            "row",
            "rows",
            "result",
            "state",
            "stateClass",
            "sink",
            "output",
            "count",
            "i",
            "e",
            "Codecs",
            "Conversion",
            "Parameter",
            "PreparedCodecs",
            "Signature",
            "Partial",
            "Field",
            "TableOverload",
            "Hidden",
            "Loader",
            "options",
            "first",
            "partial",
            "io",
            "java",
            "org",
            function.owner().topLevelClassName().simpleName(),
            function.owner().packageName().split("\\.", -1)[0])
        .filter(name -> !name.isEmpty())
        .forEach(names::newName);
    Stream.concat(overload.sqlParameters().stream(), overload.hiddenParameters().stream())
        .forEachOrdered(parameter -> names.newName(parameter.javaName(), parameter));
  }

  String fresh(String suggestion) {
    return names.newName(suggestion);
  }

  String value(Parameter parameter) {
    return names.get(parameter);
  }

  String conversion(SqlParameter parameter) {
    return conversions.computeIfAbsent(parameter, key -> fresh(key.javaName() + "Conversion"));
  }

  /** Statements that take the suppliers of the method's hidden parameters from a variable. */
  CodeBlock suppliersFrom(String source) {
    CodeBlock.Builder code = CodeBlock.builder();
    overload.parameters().stream()
        .flatMap(Parameter::ifHidden)
        .distinct()
        .forEachOrdered(
            parameter ->
                code.addStatement(
                    "$T $N = $N.hidden($L)",
                    ParameterizedTypeName.get(
                        ClassName.get(Supplier.class), parameter.java().box()),
                    value(parameter),
                    source,
                    overload.hiddenParameters().indexOf(parameter)));
    return code.build();
  }

  /**
   * The call of a loader or the like, with its own arguments and then those from the variable
   * {@code options}.
   */
  CodeBlock call(Callee callee, CodeBlock... own) {
    CodeBlock arguments =
        Stream.concat(Arrays.stream(own), callee.options().stream().map(this::option))
            .collect(CodeBlock.joining(",$W"));
    return callee
        .method()
        .map(method -> CodeBlock.of("$T.$N($L)", callee.owner(), method, arguments))
        .orElse(CodeBlock.of("new $T($L)", callee.owner(), arguments));
  }

  private CodeBlock option(Parameter option) {
    int argument = overload.sqlParameters().indexOf(option);
    return Accessors.unboxed(
        option.java(),
        CodeBlock.of(
            "options.<$T>$L($L)",
            option.java().box(),
            argument < 0 ? "hidden" : "argument",
            argument < 0 ? overload.hiddenParameters().indexOf(option) : argument));
  }

  /** The call of the user's method, given how the value of a SQL argument is read. */
  CodeBlock call(Function<SqlParameter, CodeBlock> read) {
    Parameter.Visitor<CodeBlock> values =
        new Parameter.Visitor<CodeBlock>() {
          @Override
          public CodeBlock visitSql(SqlParameter parameter) {
            return read.apply(parameter);
          }

          @Override
          public CodeBlock visitAggregateState(AggregateStateParameter parameter) {
            return CodeBlock.of("state");
          }

          @Override
          public CodeBlock visitHidden(HiddenParameter parameter) {
            return Accessors.unboxed(parameter.java(), CodeBlock.of("$N.get()", value(parameter)));
          }
        };
    CodeBlock typeArguments =
        overload.typeArguments().isEmpty()
            ? CodeBlock.of("")
            : overload.typeArguments().stream()
                .map(type -> CodeBlock.of("$T", type))
                .collect(CodeBlock.joining(", ", "<", ">"));
    return CodeBlock.of(
        "$T.$L$N($Z$L)",
        function.owner(),
        typeArguments,
        overload.method(),
        overload.parameters().stream()
            .map(parameter -> parameter.accept(values))
            .collect(CodeBlock.joining(",$W")));
  }
}
