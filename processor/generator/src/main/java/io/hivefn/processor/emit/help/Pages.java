package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.joining;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.Example;
import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.SqlParameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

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
  public static String summary(Declaration function) {
    return Markdown.cell(function.summary());
  }

  /** A function may be called readme, and some file systems ignore letter case. */
  public static String fileName(String function) {
    return (function.equals("readme") ? "readme-function" : function) + ".md";
  }

  public static String page(Declaration function) {
    List<String> parts = new ArrayList<>();
    parts.add("# " + Markdown.text(function.name()));
    for (Overload overload : function.overloads()) {
      describe(function, overload, parts);
    }
    if (!function.examples().isEmpty()) {
      parts.add("## Examples");
    }
    for (Example example : function.examples()) {
      parts.add(Markdown.codeBlock("sql", example.query() + ";"));
      parts.add(Markdown.codeBlock("text", example.result()));
    }
    parts.add("## Registration");
    parts.add(facts(function));
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n", "", "\n"));
  }

  private static void describe(Declaration function, Overload overload, List<String> parts) {
    parts.add("## " + Markdown.code(Phrases.call(function.name(), overload)));
    parts.add(Markdown.of(overload.javadoc().summary()));
    parts.add(Markdown.of(overload.javadoc().details()));
    if (!overload.sqlParameters().isEmpty()) {
      parts.add(
          "| argument | type | default | meaning |\n|---|---|---|---|\n"
              + overload.sqlParameters().stream()
                  .map(parameter -> argumentRow(overload, parameter))
                  .collect(joining("\n")));
    }
    String meaning = Markdown.cell(overload.aboutResult());
    parts.add(
        "Returns "
            + Markdown.code(overload.body().resultSql())
            + (meaning.isEmpty() ? "." : ": " + meaning));
    parts.add(
        NativeForms.obstacle(overload)
            .map(obstacle -> "Not natively vectorized: " + Markdown.text(obstacle) + ".")
            .orElse(
                NativeForms.hasLongerCalls(overload)
                    ? "Natively vectorized in calls with up to three arguments."
                    : "Natively vectorized."));
  }

  private static String argumentRow(Overload overload, SqlParameter parameter) {
    List<String> remarks = Phrases.remarks(parameter);
    return Markdown.row(
        Markdown.codeInCell(parameter.sqlName()),
        Markdown.codeInCell(parameter.type().sql())
            + (remarks.isEmpty() ? "" : " (" + Markdown.text(String.join("; ", remarks)) + ")"),
        parameter.defaultValue().map(value -> Markdown.codeInCell(value.sql())).orElse(""),
        Markdown.cell(overload.javadoc().about(parameter)));
  }

  private static String facts(Declaration function) {
    List<String> facts = new ArrayList<>();
    facts.add(
        "Kind: "
            + function.kind().noun
            + (function.isDeterministic() ? "" : ", not deterministic"));
    facts.add("Class: " + Markdown.code(function.generatedClass().reflectionName()));
    if (!function.aliases().isEmpty()) {
      facts.add(
          "Aliases: " + function.aliases().stream().map(Markdown::code).collect(joining(", ")));
    }
    if (!BuiltIns.nameOnSpark(function.name()).equals(function.name())) {
      facts.add(
          "On Spark, which has a built-in of this name: "
              + Markdown.code(BuiltIns.nameOnSpark(function.name())));
    }
    return facts.stream().map(fact -> "- " + fact).collect(joining("\n"));
  }
}
