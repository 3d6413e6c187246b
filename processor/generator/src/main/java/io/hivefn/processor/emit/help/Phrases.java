package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.toList;

import io.hivefn.processor.model.CounterParameter;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.Loader;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlParameter;
import io.hivefn.processor.model.StateParameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The wording that DESC FUNCTION and the reference pages share. */
final class Phrases {
  private Phrases() {}

  /** Each different {@link #call} of a function. */
  static List<String> calls(String name, Declaration function) {
    return function.overloads().stream()
        .map(overload -> call(name, overload))
        .distinct()
        .collect(toList());
  }

  /** Such as {@code preview(text [, length])}. */
  static String call(String name, Overload overload) {
    StringBuilder call = new StringBuilder(name).append('(');
    StringBuilder closers = new StringBuilder();
    for (int i = 0; i < overload.sqlParameters().size(); i++) {
      SqlParameter parameter = overload.sqlParameters().get(i);
      if (!parameter.isRequired()) {
        call.append(i == 0 ? "[" : " [");
        closers.append(']');
      }
      call.append(i == 0 ? "" : ", ")
          .append(parameter.sqlName())
          .append(parameter.varargs() ? ", ..." : "");
    }
    call.append(closers).append(')');
    return call + (overload.kind() == Kind.WINDOW ? " OVER (PARTITION BY ... ORDER BY ...)" : "");
  }

  /** What the type alone does not say about an argument. */
  static List<String> remarks(Overload overload, SqlParameter parameter) {
    List<String> remarks = new ArrayList<>();
    List<String> constants = parameter.type().unconverted().constants();
    if (!constants.isEmpty()) {
      remarks.add("one of " + String.join(", ", constants).toLowerCase(Locale.ROOT));
    }
    if (parameter.isFile()) {
      remarks.add(
          parameter.loader().get().source() == Loader.Source.FILE
              ? "an added file or a path"
              : "an added file");
    }
    if (overload.attributes().lenient()
        && parameter.index() >= 0
        && parameter
            .type()
            .walk()
            .anyMatch(part -> part.sql().matches("(tiny|small|big)?int|float|double|decimal.*"))) {
      remarks.add("also any number or text that fits");
    }
    if (overload.constants().contains(parameter)) {
      remarks.add("a constant");
    }
    if (parameter.lazy()) {
      remarks.add("evaluated only if needed");
    }
    if (parameter.nullable() && parameter.index() >= 0) {
      remarks.add("takes NULL");
    }
    return remarks;
  }

  /** The same for a setting. */
  static List<String> remarks(Overload overload, SettingParameter setting) {
    List<String> remarks = remarks(overload, setting.value());
    if (setting.value().isRequired() && !setting.value().nullable()) {
      remarks.add("must be set");
    }
    return remarks;
  }

  /** From each counter's name to what it counts. */
  static Map<String, Prose> counters(Overload overload) {
    Map<String, Prose> counters = new LinkedHashMap<>();
    overload
        .hidden(CounterParameter.class)
        .forEach(counter -> counters.put(counter.name(), overload.javadoc().about(counter)));
    String swallowed =
        "how often this exception gave "
            + (overload.body().kind() == Kind.TABLE ? "no rows" : "NULL");
    overload
        .attributes()
        .nullOn()
        .forEach(
            exception ->
                counters.put(exception.simpleName(), Prose.of(Prose.Style.PARAGRAPH, swallowed)));
    return counters;
  }

  /** A sentence on how the method keeps state, or the empty text. */
  static String state(Overload overload) {
    if (overload.kind() == Kind.WINDOW) {
      return "It sees the rows of each partition in order, and takes no frame.";
    }
    return overload.hidden(StateParameter.class).isEmpty()
        ? ""
        : "It remembers the earlier rows of its task, so their order matters.";
  }
}
