package io.hivefn.processor.emit;

import static java.util.stream.Collectors.joining;

import io.hivefn.processor.model.Argument;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.Usage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What DESC FUNCTION prints. Hive puts the name as typed in the place of {@code _FUNC_}. */
public final class HelpText {
  private static final String NAME = "_FUNC_";

  private HelpText() {}

  public static String brief(SqlFunction function) {
    String calls =
        function.overloads.stream()
            .map(overload -> Phrases.call(NAME, overload))
            .distinct()
            .collect(joining(", "));
    return withoutTabs(
        function.summary().isEmpty() ? calls : calls + " - " + plain(function.summary()));
  }

  public static String extended(SqlFunction function) {
    List<String> lines = new ArrayList<>();
    for (Overload overload : function.overloads) {
      if (function.overloads.size() > 1) {
        lines.add(Phrases.call(NAME, overload) + after(" - ", overload.javadoc.summary));
      }
      describe(function, overload, lines);
    }
    if (!function.examples().isEmpty()) {
      lines.add("Examples:");
    }
    for (Usage example : function.examples()) {
      lines.add("  > " + example.query().replace("\n", "\n    ") + ";");
      lines.add("  " + example.result.replace("\n", "\n  "));
    }
    return withoutTabs(String.join("\n", lines));
  }

  private static void describe(SqlFunction function, Overload overload, List<String> lines) {
    if (!overload.arguments.isEmpty()) {
      lines.add("Arguments:");
    }
    for (Argument argument : overload.arguments) {
      List<String> facts = new ArrayList<>(Collections.singletonList(argument.type.sql()));
      if (argument.defaultValue != null) {
        facts.add("default " + argument.defaultValue.sql);
      }
      facts.addAll(Phrases.remarks(argument));
      lines.add(
          "  "
              + argument.sqlName()
              + " ("
              + String.join("; ", facts)
              + ")"
              + after(" - ", overload.javadoc.about(argument)));
    }
    lines.add(
        "Returns: " + Phrases.result(function, overload) + after(" - ", overload.aboutResult()));
    if (!overload.javadoc.details.isEmpty()) {
      lines.add(plain(overload.javadoc.details));
    }
  }

  private static String after(String separator, Prose prose) {
    return prose.isEmpty() ? "" : separator + plain(prose);
  }

  private static String plain(Prose prose) {
    return prose.render(Prose.Block::text);
  }

  /** Hive reads the output back as a table, where a tab would cut off the rest of its line. */
  private static String withoutTabs(String text) {
    return text.replace("\t", "    ");
  }
}
