package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import io.hivefn.catalog.Registration;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the processor wrote into one jar or class folder. */
public final class Catalog {
  private final List<CatalogEntry> entries;

  private Catalog(URL file) throws IOException {
    URLConnection connection = file.openConnection();
    connection.setUseCaches(false); // A cached jar would stay open.
    try (InputStream text = connection.getInputStream()) {
      entries = CatalogFile.read(text);
    }
  }

  /** Those on a class loader's class path. */
  public static List<Catalog> on(ClassLoader loader) throws IOException {
    List<Catalog> catalogs = new ArrayList<>();
    for (URL file : Collections.list(loader.getResources(CatalogFile.PATH))) {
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
    return entries.stream().map(CatalogEntry::name).collect(toList());
  }

  /** Statements that make each function a temporary one, given that Hive can load its class. */
  public List<String> registrations() {
    return registrationsBeside(Collections.emptySet());
  }

  /** The same, but a function that overrides leaves these names alone. */
  public List<String> registrationsBeside(Set<String> builtIns) {
    return entries.stream()
        .flatMap(
            entry ->
                entry.names().stream()
                    .filter(
                        name ->
                            !(entry.traits().overrides()
                                && builtIns.contains(name.toLowerCase(Locale.ROOT))))
                    .map(name -> Registration.temporary(name, entry.className()).create()))
        .collect(toList());
  }

  /** Every {@code @Example}. */
  public List<ExampleCall> examples() {
    return entries.stream()
        .flatMap(entry -> entry.examples().stream().map(example -> new ExampleCall(entry, example)))
        .collect(toList());
  }
}
