package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;

/** What the processor wrote into one jar or class folder. */
public final class Catalog {
  private static final String FILE = "META-INF/hivefn/functions.properties";

  private final Properties functions = new Properties();

  private Catalog(URL file) throws IOException {
    URLConnection connection = file.openConnection();
    connection.setUseCaches(false); // A cached jar would stay open.
    try (InputStream text = connection.getInputStream()) {
      functions.load(text);
    }
  }

  /** Those on a class loader's class path. */
  public static List<Catalog> on(ClassLoader loader) throws IOException {
    List<Catalog> catalogs = new ArrayList<>();
    for (URL file : Collections.list(loader.getResources(FILE))) {
      catalogs.add(new Catalog(file));
    }
    return catalogs;
  }

  /** That of a jar; none if it was not built with hivefn. */
  public static List<Catalog> in(Path jar) throws IOException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      return on(loader);
    }
  }

  /** The names of the functions, in order. */
  public List<String> names() {
    return functions.stringPropertyNames().stream()
        .filter(key -> key.endsWith(".class"))
        .map(key -> key.substring(0, key.indexOf('.')))
        .sorted()
        .collect(toList());
  }

  private List<String> nameAndAliases(String name) {
    return Arrays.asList((name + "," + functions.getProperty(name + ".aliases")).split(",", 0));
  }

  /** Statements that make each function a temporary one, given that Hive can load its class. */
  public List<String> registrations() {
    List<String> statements = new ArrayList<>();
    for (String function : names()) {
      for (String name : nameAndAliases(function)) {
        statements.add(
            "CREATE TEMPORARY FUNCTION `"
                + name
                + "` AS '"
                + functions.getProperty(function + ".class")
                + "'");
      }
    }
    return statements;
  }

  /** Every {@code @Example}. */
  public List<ExampleCall> examples() {
    List<ExampleCall> examples = new ArrayList<>();
    for (String name : names()) {
      for (int i = 0; functions.containsKey(name + ".example." + i + ".sql"); i++) {
        String key = name + ".example." + i;
        examples.add(
            new ExampleCall(
                nameAndAliases(name),
                functions.getProperty(key + ".sql"),
                functions.getProperty(key + ".result")));
      }
    }
    return examples;
  }
}
