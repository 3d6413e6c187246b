package io.hivefn.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Properties;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** Reads and writes the list. Users' jars hold it, so every earlier form must stay readable. */
public final class CatalogFile {
  public static final String PATH = "META-INF/hivefn/functions.properties";

  private CatalogFile() {}

  /** The entries in the order of their names. */
  public static List<CatalogEntry> read(InputStream file) throws IOException {
    Properties all = new Properties();
    all.load(file);
    return all.stringPropertyNames().stream()
        .filter(key -> key.endsWith(".class"))
        .map(key -> key.substring(0, key.indexOf('.')))
        .sorted()
        .map(name -> entry(name, all))
        .collect(toList());
  }

  private static CatalogEntry entry(String name, Properties all) {
    UnaryOperator<String> property = key -> all.getProperty(name + "." + key, "");
    List<Example> examples = new ArrayList<>();
    for (int i = 0; all.containsKey(name + "." + example(i, "sql")); i++) {
      examples.add(
          new Example(property.apply(example(i, "sql")), property.apply(example(i, "result"))));
    }
    return new CatalogEntry(
        Arrays.asList((name + "," + property.apply("aliases")).split(",", 0)),
        property.apply("class"),
        property.apply("source"),
        property.apply("kind"),
        property.apply("summary"),
        examples,
        new Traits(
            Boolean.parseBoolean(property.apply("overrides")),
            Boolean.parseBoolean(property.apply("hand-written")),
            property.apply("constants")));
  }

  /** As a properties file, sorted and without a date. */
  public static String write(Collection<CatalogEntry> entries) throws IOException {
    Properties all = new Properties();
    for (CatalogEntry entry : entries) {
      BiConsumer<String, String> put =
          (key, value) -> all.setProperty(entry.name() + "." + key, value);
      put.accept("aliases", String.join(",", entry.names().subList(1, entry.names().size())));
      put.accept("class", entry.className());
      put.accept("source", entry.source());
      put.accept("kind", entry.kind());
      put.accept("summary", entry.summary());
      if (entry.traits().overrides()) {
        put.accept("overrides", "true");
      }
      if (entry.traits().isHandWritten()) {
        put.accept("hand-written", "true");
      }
      if (!entry.traits().constants().isEmpty()) {
        put.accept("constants", entry.traits().constants());
      }
      for (int i = 0; i < entry.examples().size(); i++) {
        put.accept(example(i, "sql"), entry.examples().get(i).sql());
        put.accept(example(i, "result"), entry.examples().get(i).result());
      }
    }
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    all.store(stored, null);
    return Arrays.stream(new String(stored.toByteArray(), ISO_8859_1).split("\\R", -1))
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .sorted()
        .collect(joining("\n", "", "\n"));
  }

  private static String example(int index, String part) {
    return "example." + index + "." + part;
  }
}
