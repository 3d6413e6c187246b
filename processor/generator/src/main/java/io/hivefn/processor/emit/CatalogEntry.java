package io.hivefn.processor.emit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.processor.model.SqlFunction;
import io.hivefn.processor.model.Usage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the scripts and the index need to know of a function. Entries are kept in the output, so
 * that compiling one file loses no other file's functions. The test kit reads its examples there.
 */
final class CatalogEntry {
  final String name;
  final String className;

  /** The top-level class whose source declares the function. */
  final String source;

  final String kind;
  final List<String> aliases;

  /** As Markdown for a table cell. */
  final String summary;

  private final Map<String, String> properties;

  private CatalogEntry(String name, Map<String, String> properties) {
    this.name = name;
    this.properties = properties;
    className = properties.getOrDefault("class", "");
    source = properties.getOrDefault("source", "");
    kind = properties.getOrDefault("kind", "");
    summary = properties.getOrDefault("summary", "");
    aliases =
        Arrays.stream(properties.getOrDefault("aliases", "").split(",", -1))
            .filter(alias -> !alias.isEmpty())
            .collect(toList());
  }

  static CatalogEntry of(SqlFunction function) {
    Map<String, String> properties = new TreeMap<>();
    properties.put("class", function.generatedClass().reflectionName());
    properties.put("source", function.owner.topLevelClassName().reflectionName());
    properties.put("kind", function.kind.noun);
    properties.put("aliases", String.join(",", function.aliases()));
    properties.put("summary", Markdown.cell(function.summary()));
    List<Usage> examples = function.examples();
    for (int i = 0; i < examples.size(); i++) {
      properties.put("example." + i + ".sql", examples.get(i).sql);
      properties.put("example." + i + ".result", examples.get(i).result);
    }
    return new CatalogEntry(function.name, properties);
  }

  static List<CatalogEntry> read(InputStream catalog) throws IOException {
    Properties all = new Properties();
    all.load(catalog);
    Map<String, Map<String, String>> byName = new TreeMap<>();
    for (String key : all.stringPropertyNames()) {
      int dot = key.indexOf('.');
      byName
          .computeIfAbsent(key.substring(0, dot), name -> new TreeMap<>())
          .put(key.substring(dot + 1), all.getProperty(key));
    }
    return byName.entrySet().stream()
        .map(entry -> new CatalogEntry(entry.getKey(), entry.getValue()))
        .collect(toList());
  }

  /** As a properties file, sorted and without a date. */
  static String write(Collection<CatalogEntry> entries) throws IOException {
    Properties all = new Properties();
    entries.forEach(
        entry ->
            entry.properties.forEach(
                (key, value) -> all.setProperty(entry.name + "." + key, value)));
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    all.store(stored, null);
    return Arrays.stream(new String(stored.toByteArray(), ISO_8859_1).split("\\R", -1))
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .sorted()
        .collect(joining("\n", "", "\n"));
  }

  Stream<String> nameAndAliases() {
    return Stream.concat(Stream.of(name), aliases.stream());
  }
}
