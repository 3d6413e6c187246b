package io.hivefn.processor.emit.help;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.SqlFunction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The list of the reference pages, by topic. */
public final class Index {
  private static final String NO_TOPIC = "Other functions";

  private Index() {}

  public static String of(Collection<CatalogEntry> entries) {
    Map<String, List<CatalogEntry>> byTopic =
        entries.stream()
            .collect(
                groupingBy(
                    entry -> entry.topic().isEmpty() ? NO_TOPIC : entry.topic(),
                    () ->
                        new TreeMap<>(
                            Comparator.<String, Boolean>comparing(NO_TOPIC::equals)
                                .thenComparing(Comparator.naturalOrder())),
                    toList()));
    List<String> parts = new ArrayList<>(Collections.singletonList("# Functions"));
    if (byTopic.size() > 1) {
      parts.add(
          byTopic.keySet().stream()
              .map(topic -> "- [" + topic + "](#" + anchorOf(topic) + ")")
              .collect(joining("\n")));
    }
    byTopic.forEach(
        (topic, functions) -> {
          if (byTopic.size() > 1 || !topic.equals(NO_TOPIC)) {
            parts.add("## " + topic);
          }
          parts.add(
              Markdown.table(functions.stream().map(Index::row), "function", "kind", "summary"));
        });
    return String.join("\n\n", parts) + "\n";
  }

  private static String row(CatalogEntry entry) {
    return Markdown.row(
        "[" + Markdown.code(entry.name()) + "](" + entry.page() + ")",
        entry.kind(),
        entry.summary());
  }

  /** As GitHub and GitLab make it. */
  private static String anchorOf(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-');
  }

  /** The topic for the first sentence on a package. */
  public static String heading(Prose sentence) {
    return Markdown.cell(sentence).replaceFirst("\\\\?[.。]$", "");
  }

  /** The function's cell. */
  public static String summary(SqlFunction function) {
    return Markdown.cell(function.summary());
  }
}
