package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.joining;

import io.hivefn.catalog.Example;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SettingParameter;
import io.hivefn.processor.model.SqlParameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What DESC FUNCTION prints. Hive puts the name as typed in the place of {@code _FUNC_}. */
public final class HelpText {
  private static final String NAME = "_FUNC_";

  private HelpText() {}

  public static String brief(Declaration function) {
    String calls =
        function.overloads().stream()
            .map(overload -> Phrases.call(NAME, overload))
            .distinct()
            .collect(joining(", "));
    return withoutTabs(
        function.summary().isEmpty() ? calls : calls + " - " + plain(function.summary()));
  }

  public static String extended(Declaration function) {
    List<String> lines = new ArrayList<>();
    for (Overload overload : function.overloads()) {
      if (function.overloads().size() > 1) {
        lines.add(Phrases.call(NAME, overload) + after(" - ", overload.javadoc().summary()));
      }
      describe(overload, lines);
    }
    if (!function.examples().isEmpty()) {
      lines.add("Examples:");
    }
    for (Example example : function.examples()) {
      lines.add("  > " + example.query().replace("\n", "\n    ") + ";");
      lines.add("  " + example.result().replace("\n", "\n  "));
    }
    return withoutTabs(String.join("\n", lines));
  }

  private static void describe(Overload overload, List<String> lines) {
    if (!overload.sqlParameters().isEmpty()) {
      lines.add("Arguments:");
    }
    for (SqlParameter parameter : overload.sqlParameters()) {
      lines.add(
          line(
              parameter.sqlName(),
              parameter,
              Phrases.remarks(overload, parameter),
              overload.javadoc().about(parameter)));
    }
    lines.add("Returns: " + overload.body().resultSql() + after(" - ", overload.aboutResult()));
    if (!overload.hidden(SettingParameter.class).isEmpty()) {
      lines.add("Settings:");
    }
    for (SettingParameter setting : overload.hidden(SettingParameter.class)) {
      lines.add(
          line(
              setting.key(),
              setting.value(),
              Phrases.remarks(overload, setting),
              overload.javadoc().about(setting)));
    }
    if (!Phrases.counters(overload).isEmpty()) {
      lines.add("Counters:");
    }
    Phrases.counters(overload)
        .forEach((name, meaning) -> lines.add("  " + name + after(" - ", meaning)));
    if (!Phrases.state(overload).isEmpty()) {
      lines.add(Phrases.state(overload));
    }
    if (!overload.javadoc().details().isEmpty()) {
      lines.add(plain(overload.javadoc().details()));
    }
  }

  private static String line(
      String name, SqlParameter parameter, List<String> remarks, Prose meaning) {
    List<String> facts = new ArrayList<>(Collections.singletonList(parameter.type().sql()));
    parameter.defaultValue().ifPresent(value -> facts.add("default " + value.sql()));
    facts.addAll(remarks);
    return "  " + name + " (" + String.join("; ", facts) + ")" + after(" - ", meaning);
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
