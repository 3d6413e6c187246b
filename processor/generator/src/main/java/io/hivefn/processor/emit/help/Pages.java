package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.joining;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.Example;
import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.SqlParameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The reference pages. */
public final class Pages {
  private Pages() {}

  public static String index(Collection<CatalogEntry> entries) {
    List<String> lines =
        new ArrayList<>(
            Arrays.asList("# Functions", "", "| function | kind | summary |", "|---|---|---|"));
    for (CatalogEntry entry : entries) {
      lines.add(
          Markdown.row(
              "[" + Markdown.code(entry.name()) + "](" + fileName(entry.name()) + ")",
              entry.kind(),
              entry.summary()));
    }
    return String.join("\n", lines) + "\n";
  }

  /** The function's cell in the index. */
  public static String summary(SqlFunction function) {
    return Markdown.cell(function.summary());
  }

  /** A function may be called readme, and some file systems ignore letter case. */
  public static String fileName(String function) {
    return (function.equals("readme") ? "readme-function" : function) + ".md";
  }

  public static String page(Declaration function) {
    List<String> description = new ArrayList<>();
    function.overloads().forEach(overload -> describe(function, overload, description));
    return page(function, description, function.isDeterministic() ? "" : ", not deterministic");
  }

  public static String page(HandWritten function) {
    return page(
        function,
        Arrays.asList(Markdown.of(function.summary()), Markdown.of(function.javadoc().details())),
        ", hand-written");
  }

  private static String page(SqlFunction function, List<String> description, String afterKind) {
    List<String> parts = new ArrayList<>();
    parts.add("# " + Markdown.text(function.name()));
    parts.addAll(description);
    if (!function.examples().isEmpty()) {
      parts.add("## Examples");
    }
    for (Example example : function.examples()) {
      parts.add(Markdown.codeBlock("sql", example.query() + ";"));
      parts.add(Markdown.codeBlock("text", example.result()));
    }
    parts.add("## Registration");
    parts.add(facts(function, afterKind));
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n", "", "\n"));
  }

  private static void describe(Declaration function, Overload overload, List<String> parts) {
    parts.add("## " + Markdown.code(Phrases.call(function.name(), overload)));
    parts.add(Markdown.of(overload.javadoc().summary()));
    parts.add(Markdown.of(overload.javadoc().details()));
    parts.add(Phrases.state(overload));
    parts.add(
        table(
            "| argument | type | default | meaning |\n|---|---|---|---|",
            overload.sqlParameters().stream()
                .map(
                    parameter ->
                        row(
                            parameter.sqlName(),
                            parameter,
                            Phrases.remarks(overload, parameter),
                            overload.javadoc().about(parameter)))));
    String meaning = Markdown.cell(overload.aboutResult());
    parts.add(
        "Returns "
            + Markdown.code(overload.body().resultSql())
            + (meaning.isEmpty() ? "." : ": " + meaning));
    parts.add(
        table(
            "| setting | type | default | meaning |\n|---|---|---|---|",
            overload.hidden(SettingParameter.class).stream()
                .map(
                    setting ->
                        row(
                            setting.key(),
                            setting.value(),
                            Phrases.remarks(overload, setting),
                            overload.javadoc().about(setting)))));
    parts.add(
        table(
            "| counter | meaning |\n|---|---|",
            Phrases.counters(overload).entrySet().stream()
                .map(
                    counter ->
                        Markdown.row(
                            Markdown.codeInCell(counter.getKey()),
                            Markdown.cell(counter.getValue())))));
    parts.add(
        NativeForms.obstacle(overload)
            .map(obstacle -> "Not natively vectorized: " + Markdown.text(obstacle) + ".")
            .orElse(
                "Natively vectorized"
                    + (NativeForms.hasLongerCalls(overload)
                        ? " in calls with up to three arguments"
                        : "")
                    + (overload.sqlParameters().stream().anyMatch(SqlParameter::lazy)
                        ? ", unless an argument that may be skipped is an expression"
                        : "")
                    + "."));
  }

  /** Empty without rows. */
  private static String table(String head, Stream<String> rows) {
    String body = rows.collect(joining("\n"));
    return body.isEmpty() ? "" : head + "\n" + body;
  }

  private static String row(
      String name, SqlParameter parameter, List<String> remarks, Prose meaning) {
    return Markdown.row(
        Markdown.codeInCell(name),
        Markdown.codeInCell(parameter.type().sql())
            + (remarks.isEmpty() ? "" : " (" + Markdown.text(String.join("; ", remarks)) + ")"),
        parameter.defaultValue().map(value -> Markdown.codeInCell(value.sql())).orElse(""),
        Markdown.cell(meaning));
  }

  private static String facts(SqlFunction function, String afterKind) {
    List<String> facts = new ArrayList<>();
    facts.add("Kind: " + function.kind().noun + afterKind);
    facts.add("Class: " + Markdown.code(function.functionClass().reflectionName()));
    if (!function.aliases().isEmpty()) {
      facts.add(
          "Aliases: " + function.aliases().stream().map(Markdown::code).collect(joining(", ")));
    }
    if (function.overrides()) {
      facts.add(
          "On Hive, the scripts in `overrides/` register it, in the place of any built-in of this name");
    }
    if (!BuiltIns.nameOnSpark(function.name()).equals(function.name())) {
      facts.add(
          "On Spark, which has a built-in of this name: "
              + Markdown.code(BuiltIns.nameOnSpark(function.name())));
    }
    return facts.stream().map(fact -> "- " + fact).collect(joining("\n"));
  }
}
