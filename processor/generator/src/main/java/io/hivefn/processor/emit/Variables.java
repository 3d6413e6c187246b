package io.hivefn.processor.emit;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.NameAllocator;
import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.SqlFunction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The local variables of one overload's generated code, and the call that they feed. */
final class Variables {
  private final SqlFunction function;
  private final Overload overload;
  private final NameAllocator names = new NameAllocator();
  private final Map<Argument, String> parameters = new HashMap<>();

  Variables(SqlFunction function, Overload overload) {
    this.function = function;
    this.overload = overload;
    // The last ones would hide a class or the first word of a qualified name.
    Stream.of(
            "overload",
            "row",
            "rows",
            "result",
            "state",
            "buffer",
            "columns",
            "output",
            "count",
            "i",
            "e",
            "Types",
            "io",
            "java",
            "org",
            function.owner.topLevelClassName().simpleName(),
            function.owner.packageName().split("\\.", -1)[0])
        .filter(name -> !name.isEmpty())
        .forEach(names::newName);
    for (Argument argument : overload.arguments) {
      names.newName(argument.javaName, argument);
    }
    for (Argument argument : overload.arguments) {
      parameters.put(argument, names.newName(argument.javaName + "Parameter"));
    }
  }

  String fresh(String suggestion) {
    return names.newName(suggestion);
  }

  String value(Argument argument) {
    return names.get(argument);
  }

  String parameter(Argument argument) {
    return requireNonNull(parameters.get(argument));
  }

  /** The call of the user's method. */
  CodeBlock call(List<CodeBlock> arguments) {
    CodeBlock typeArguments =
        overload.typeArguments.isEmpty()
            ? CodeBlock.of("")
            : overload.typeArguments.stream()
                .map(type -> CodeBlock.of("$T", type))
                .collect(CodeBlock.joining(", ", "<", ">"));
    return CodeBlock.of(
        "$T.$L$N($Z$L)",
        function.owner,
        typeArguments,
        overload.method,
        CodeBlock.join(arguments, ",$W"));
  }
}
