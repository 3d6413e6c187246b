package io.hivefn.processor.emit;

import static java.util.stream.Collectors.joining;

import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.MappedType;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The wording that DESC FUNCTION and the reference pages share. */
final class Phrases {
  private Phrases() {}

  /** Such as {@code preview(text [, length])}. */
  static String call(String name, Overload overload) {
    StringBuilder call = new StringBuilder(name).append('(');
    StringBuilder closers = new StringBuilder();
    for (int i = 0; i < overload.arguments.size(); i++) {
      Argument argument = overload.arguments.get(i);
      if (!argument.isRequired()) {
        call.append(i == 0 ? "[" : " [");
        closers.append(']');
      }
      call.append(i == 0 ? "" : ", ")
          .append(argument.sqlName())
          .append(argument.varargs ? ", ..." : "");
    }
    return call.append(closers).append(')').toString();
  }

  /** What the type alone does not say about an argument. */
  static List<String> remarks(Argument argument) {
    List<String> remarks = new ArrayList<>();
    if (argument.type instanceof MappedType.Choice) {
      remarks.add(
          "one of "
              + String.join(", ", ((MappedType.Choice) argument.type).constants)
                  .toLowerCase(Locale.ROOT));
    }
    if (argument.loader != null && argument.isFile()) {
      remarks.add(
          argument.loader.source == Argument.Loader.Source.FILE
              ? "an added file or a path"
              : "an added file");
    }
    if (argument.nullable) {
      remarks.add("takes NULL");
    }
    return remarks;
  }

  /** The result's type, or a table function's columns. */
  static String result(SqlFunction function, Overload overload) {
    if (function.kind != Kind.TABLE) {
      return overload.result.sql();
    }
    if (!(overload.result instanceof Struct)) {
      return "table(col " + overload.result.sql() + ")";
    }
    return ((Struct) overload.result)
        .members.stream()
            .map(member -> member.sqlName() + " " + member.type.sql())
            .collect(joining(", ", "table(", ")"));
  }
}
