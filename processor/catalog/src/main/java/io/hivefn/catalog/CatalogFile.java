package io.hivefn.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads and writes the list. Users' jars hold it, so every earlier form must stay readable. */
public final class CatalogFile {
  /** Where all that the processor writes beside the classes lies. */
  public static final String FOLDER = "META-INF/hivefn/";

  public static final String PATH = FOLDER + "functions.properties";

  /** Holds a copy under a name of its own, which survives when several jars are merged into one. */
  public static final String MODULES = FOLDER + "modules";

  private static final String SIGNATURE = "signature.";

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

  /** The entries of all modules in a jar or a class folder, in the order of their names. */
  public static List<CatalogEntry> readAll(Path root) throws IOException {
    List<Path> files = new ArrayList<>(Collections.singletonList(root.resolve(PATH)));
    if (Files.isDirectory(root.resolve(MODULES))) {
      try (Stream<Path> modules = Files.list(root.resolve(MODULES))) {
        modules.sorted().forEachOrdered(files::add);
      }
    }
    Map<String, CatalogEntry> byName = new TreeMap<>();
    for (Path file : files) {
      if (Files.exists(file)) {
        try (InputStream text = Files.newInputStream(file)) {
          for (CatalogEntry entry : read(text)) {
            claimNames(entry, byName);
          }
        }
      }
    }
    return byName.values().stream()
        .distinct()
        .sorted(Comparator.comparing(CatalogEntry::name))
        .collect(toList());
  }

  private static void claimNames(CatalogEntry entry, Map<String, CatalogEntry> byName)
      throws IOException {
    for (String name : entry.names()) {
      CatalogEntry other = byName.put(name.toLowerCase(Locale.ROOT), entry);
      if (other != null && !other.source().equals(entry.source())) {
        throw new IOException(
            "Both "
                + other.source()
                + " and "
                + entry.source()
                + " have the SQL name '"
                + name
                + "'. Rename one.");
      }
    }
  }

  private static CatalogEntry entry(String name, Properties all) {
    UnaryOperator<String> property = key -> all.getProperty(name + "." + key, "");
    List<Example> examples = new ArrayList<>();
    for (int i = 0; all.containsKey(name + "." + example(i, "sql")); i++) {
      examples.add(
          new Example(property.apply(example(i, "sql")), property.apply(example(i, "result"))));
    }
    List<List<Argument>> signatures = new ArrayList<>();
    for (int i = 0; all.containsKey(name + "." + SIGNATURE + i); i++) {
      signatures.add(Argument.signatureOf(property.apply(SIGNATURE + i)));
    }
    return new CatalogEntry(
        Arrays.asList((name + "," + property.apply("aliases")).split(",", 0)),
        property.apply("class"),
        property.apply("source"),
        property.apply("kind"),
        property.apply("summary"),
        property.apply("topic"),
        examples,
        new Traits(
            Boolean.parseBoolean(property.apply("overrides")),
            Boolean.parseBoolean(property.apply("hand-written")),
            property.apply("constants"),
            property.apply("runtime"),
            property.apply("spark"),
            signatures));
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
      if (!entry.topic().isEmpty()) {
        put.accept("topic", entry.topic());
      }
      if (entry.traits().overrides()) {
        put.accept("overrides", "true");
      }
      if (entry.traits().isHandWritten()) {
        put.accept("hand-written", "true");
      }
      if (!entry.traits().constants().isEmpty()) {
        put.accept("constants", entry.traits().constants());
      }
      if (!entry.traits().runtime().isEmpty()) {
        put.accept("runtime", entry.traits().runtime());
        put.accept("spark", entry.traits().namesOnSpark());
      }
      for (int i = 0; i < entry.traits().signatures().size(); i++) {
        put.accept(SIGNATURE + i, Argument.textOf(entry.traits().signatures().get(i)));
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
