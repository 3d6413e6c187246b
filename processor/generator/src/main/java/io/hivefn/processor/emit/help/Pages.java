package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.joining;

import io.hivefn.catalog.Example;
import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.Kind;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.SqlParameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The reference pages. Each starts with what a SQL user needs, and ends with how the function is
 * made.
 */
public final class Pages {
  private Pages() {}

  public static String page(Declaration function) {
    List<String> description = new ArrayList<>();
    List<Form> forms = Form.allOf(function);
    for (Form form : forms) {
      description.add(
          "## "
              + (forms.size() == 1
                  ? "Details"
                  : Markdown.code(Phrases.call(function.name(), form.first))));
      describe(form, description);
    }
    List<String> making = new ArrayList<>();
    boolean allAlike =
        function.overloads().stream().map(Pages::vectorization).distinct().count() == 1;
    for (Overload overload : function.overloads()) {
      making.add(
          (allAlike ? "" : Markdown.code(typedCall(function, overload)) + ": ")
              + vectorization(overload));
    }
    return page(
        function,
        Markdown.codeBlock("text", String.join("\n", Phrases.calls(function.name(), function))),
        description,
        function.isDeterministic() ? "" : ", not deterministic",
        making);
  }

  public static String page(HandWritten function) {
    String details = Markdown.of(function.javadoc().details());
    return page(
        function,
        "",
        Arrays.asList(details.isEmpty() ? "" : "## Details", details),
        ", hand-written",
        Collections.emptyList());
  }

  private static String page(
      SqlFunction function,
      String calls,
      List<String> description,
      String afterKind,
      List<String> making) {
    List<String> parts =
        new ArrayList<>(
            Arrays.asList(
                "# " + Markdown.text(function.name()), calls, Markdown.of(function.summary())));
    for (Example example : function.examples()) {
      parts.add(Markdown.codeBlock("sql", example.query() + ";"));
      parts.add(Markdown.codeBlock("text", example.result()));
    }
    parts.add(otherNames(function));
    parts.addAll(description);
    parts.add("## Implementation");
    parts.add(
        Stream.concat(
                Stream.of(
                    "Kind: " + function.kind().noun + afterKind,
                    "Class: " + Markdown.code(function.functionClass().reflectionName())),
                making.stream().distinct())
            .map(fact -> "- " + fact)
            .collect(joining("\n")));
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n", "", "\n"));
  }

  private static String otherNames(SqlFunction function) {
    List<String> sentences = new ArrayList<>();
    if (!function.aliases().isEmpty()) {
      sentences.add(
          "Also called "
              + function.aliases().stream().map(Markdown::code).collect(joining(", "))
              + ".");
    }
    for (String name : function.names()) {
      if (!BuiltIns.nameOnSpark(name).equals(name)) {
        sentences.add(
            "Where Spark has its own "
                + Markdown.code(name)
                + ", this one is "
                + Markdown.code(BuiltIns.nameOnSpark(name))
                + ".");
      }
    }
    if (function.overrides()) {
      sentences.add(
          "On Hive, register it with the scripts in `overrides/`. It then replaces any built-in of this name.");
    }
    return String.join(" ", sentences);
  }

  private static void describe(Form form, List<String> parts) {
    Overload overload = form.first;
    parts.add(Markdown.of(form.description()));
    parts.add(Phrases.state(overload));
    parts.add(
        Markdown.table(
            overload.sqlParameters().stream().flatMap(parameter -> rows(form, parameter)),
            "argument",
            "type",
            "default",
            "meaning"));
    String meaning = Markdown.cell(form.aboutResult());
    parts.add(
        "Returns "
            + form.resultTypes().stream().map(Markdown::code).collect(joining(" or "))
            + (meaning.isEmpty() ? "." : ": " + meaning));
    parts.add(
        Markdown.table(
            form.resultFields().entrySet().stream()
                .map(
                    field ->
                        Markdown.row(
                            Markdown.codeInCell(field.getKey()),
                            Markdown.codeInCell(field.getValue().type().sql()),
                            Markdown.cell(field.getValue().about()))),
            overload.body().kind() == Kind.TABLE ? "column" : "field",
            "type",
            "meaning"));
    parts.add(
        Markdown.table(
            overload.hidden(SettingParameter.class).stream()
                .map(
                    setting ->
                        row(
                            setting.key(),
                            Markdown.codeInCell(setting.value().type().sql()),
                            setting.value(),
                            Phrases.remarks(overload, setting),
                            form.about(setting))),
            "setting",
            "type",
            "default",
            "meaning"));
    parts.add(
        Markdown.table(
            Phrases.counters(overload).entrySet().stream()
                .map(
                    counter ->
                        Markdown.row(
                            Markdown.codeInCell(counter.getKey()),
                            Markdown.cell(counter.getValue()))),
            "counter",
            "meaning"));
  }

  /** An argument's row, and those of its fields. */
  private static Stream<String> rows(Form form, SqlParameter parameter) {
    String types =
        form.typesOf(parameter).stream().map(Markdown::codeInCell).collect(joining(" or "));
    return Stream.concat(
        Stream.of(
            row(
                parameter.sqlName(),
                types,
                parameter,
                Phrases.remarks(form.first, parameter),
                form.about(parameter))),
        form.fieldsOf(parameter).entrySet().stream()
            .map(
                field ->
                    Markdown.row(
                        Markdown.codeInCell(parameter.sqlName() + "." + field.getKey()),
                        Markdown.codeInCell(field.getValue().type().sql()),
                        "",
                        Markdown.cell(field.getValue().about()))));
  }

  private static String row(
      String name, String types, SqlParameter parameter, List<String> remarks, Prose meaning) {
    return Markdown.row(
        Markdown.codeInCell(name),
        types + (remarks.isEmpty() ? "" : " (" + Markdown.text(String.join("; ", remarks)) + ")"),
        parameter.defaultValue().map(value -> Markdown.codeInCell(value.sql())).orElse(""),
        Markdown.cell(meaning));
  }

  private static String typedCall(Declaration function, Overload overload) {
    return overload.sqlParameters().stream()
        .map(parameter -> parameter.type().sql())
        .collect(joining(", ", function.name() + "(", ")"));
  }

  private static String vectorization(Overload overload) {
    boolean isLazy = overload.sqlParameters().stream().anyMatch(SqlParameter::lazy);
    return NativeForms.obstacle(overload)
        .map(obstacle -> "Not natively vectorized: " + Markdown.text(obstacle) + ".")
        .orElse(
            "Natively vectorized"
                + (NativeForms.hasLongerCalls(overload)
                    ? " in calls with up to three arguments"
                    : "")
                + (isLazy ? ", unless an argument that may be skipped is an expression" : "")
                + ".");
  }
}
