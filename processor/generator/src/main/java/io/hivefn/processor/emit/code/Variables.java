package io.hivefn.processor.emit.code;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.NameAllocator;
import io.hivefn.processor.model.AggregateStateParameter;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Parameter;
import io.hivefn.processor.model.SqlParameter;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The local variables of one overload's generated code, and the call that they feed. */
final class Variables {
  private final Declaration function;
  private final Overload overload;
  private final NameAllocator names = new NameAllocator();
  private final Map<SqlParameter, String> readers = new HashMap<>();

  Variables(Declaration function, Overload overload) {
    this.function = function;
    this.overload = overload;
    // The last ones would hide a class or the first word of a qualified name.
    Stream.of(
            "signature",
            "call",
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
            "Codecs",
            "Parameter",
            "Prepared",
            "Signature",
            "Partial",
            "Field",
            "TableOverload",
            "io",
            "java",
            "org",
            function.owner().topLevelClassName().simpleName(),
            function.owner().packageName().split("\\.", -1)[0])
        .filter(name -> !name.isEmpty())
        .forEach(names::newName);
    for (SqlParameter parameter : overload.sqlParameters()) {
      names.newName(parameter.javaName(), parameter);
    }
    for (SqlParameter parameter : overload.sqlParameters()) {
      readers.put(parameter, names.newName(parameter.javaName() + "Argument"));
    }
  }

  String fresh(String suggestion) {
    return names.newName(suggestion);
  }

  String value(SqlParameter parameter) {
    return names.get(parameter);
  }

  String reader(SqlParameter parameter) {
    return requireNonNull(readers.get(parameter));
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
            return CodeBlock.of("state.in(buffer)");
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
