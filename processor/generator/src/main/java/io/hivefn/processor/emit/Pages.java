package io.hivefn.processor.emit;

import static java.util.stream.Collectors.joining;

import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.NativeForms;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.Usage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** The reference pages. */
final class Pages {
  private Pages() {}

  static String index(Collection<CatalogEntry> entries) {
    List<String> lines =
        new ArrayList<>(
            Arrays.asList("# Functions", "", "| function | kind | summary |", "|---|---|---|"));
    for (CatalogEntry entry : entries) {
      lines.add(
          Markdown.row(
              "[" + Markdown.code(entry.name) + "](" + fileName(entry.name) + ")",
              entry.kind,
              entry.summary));
    }
    return String.join("\n", lines) + "\n";
  }

  /** A function may be called readme, and some file systems ignore letter case. */
  static String fileName(String function) {
    return (function.equals("readme") ? "readme-function" : function) + ".md";
  }

  static String page(SqlFunction function) {
    List<String> parts = new ArrayList<>();
    parts.add("# " + Markdown.text(function.name));
    for (Overload overload : function.overloads) {
      describe(function, overload, parts);
    }
    if (!function.examples().isEmpty()) {
      parts.add("## Examples");
    }
    for (Usage example : function.examples()) {
      parts.add(Markdown.codeBlock("sql", example.query() + ";"));
      parts.add(Markdown.codeBlock("text", example.result));
    }
    parts.add("## Registration");
    parts.add(facts(function));
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n", "", "\n"));
  }

  private static void describe(SqlFunction function, Overload overload, List<String> parts) {
    parts.add("## " + Markdown.code(Phrases.call(function.name, overload)));
    parts.add(Markdown.of(overload.javadoc.summary));
    parts.add(Markdown.of(overload.javadoc.details));
    if (!overload.arguments.isEmpty()) {
      parts.add(
          "| argument | type | default | meaning |\n|---|---|---|---|\n"
              + overload.arguments.stream()
                  .map(argument -> argumentRow(overload, argument))
                  .collect(joining("\n")));
    }
    String meaning = Markdown.cell(overload.aboutResult());
    parts.add(
        "Returns "
            + Markdown.code(Phrases.result(function, overload))
            + (meaning.isEmpty() ? "." : ": " + meaning));
    parts.add(
        NativeForms.obstacle(function, overload)
            .map(obstacle -> "Not natively vectorized: " + Markdown.text(obstacle) + ".")
            .orElse(
                NativeForms.hasLongerCalls(overload)
                    ? "Natively vectorized in calls with up to three arguments."
                    : "Natively vectorized."));
  }

  private static String argumentRow(Overload overload, Argument argument) {
    List<String> remarks = Phrases.remarks(argument);
    return Markdown.row(
        Markdown.codeInCell(argument.sqlName()),
        Markdown.codeInCell(argument.type.sql())
            + (remarks.isEmpty() ? "" : " (" + Markdown.text(String.join("; ", remarks)) + ")"),
        argument.defaultValue == null ? "" : Markdown.codeInCell(argument.defaultValue.sql),
        Markdown.cell(overload.javadoc.about(argument)));
  }

  private static String facts(SqlFunction function) {
    List<String> facts = new ArrayList<>();
    facts.add(
        "Kind: " + function.kind.noun + (function.deterministic ? "" : ", not deterministic"));
    facts.add("Class: " + Markdown.code(function.generatedClass().reflectionName()));
    if (!function.aliases().isEmpty()) {
      facts.add(
          "Aliases: " + function.aliases().stream().map(Markdown::code).collect(joining(", ")));
    }
    if (!BuiltIns.nameOnSpark(function.name).equals(function.name)) {
      facts.add(
          "On Spark, which has a built-in of this name: "
              + Markdown.code(BuiltIns.nameOnSpark(function.name)));
    }
    return facts.stream().map(fact -> "- " + fact).collect(joining("\n"));
  }
}
