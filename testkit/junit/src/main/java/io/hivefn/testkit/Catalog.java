package io.hivefn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.zip.ZipException;

/** What the processor wrote into one jar or class folder. */
public final class Catalog {
  private final List<CatalogEntry> entries;
  private final Map<String, List<ExampleCall>> examples = new LinkedHashMap<>();

  private Catalog(Path root) throws IOException {
    entries = CatalogFile.readAll(root);
    for (CatalogEntry entry : entries) {
      examples.put(
          entry.name(),
          entry.examples().stream()
              .map(example -> new ExampleCall(entry, example, root))
              .collect(toList()));
    }
  }

  /** Those on a class loader's class path. */
  public static List<Catalog> on(ClassLoader loader) throws IOException {
    List<Catalog> catalogs = new ArrayList<>();
    for (URL file : Collections.list(loader.getResources(CatalogFile.PATH))) {
      String address = file.toString();
      Path root =
          Paths.get(
              URI.create(
                  address
                      .substring(0, address.length() - CatalogFile.PATH.length())
                      .replaceAll("^jar:|!/$", "")));
      catalogs.add(Files.isDirectory(root) ? new Catalog(root) : of(root));
    }
    return catalogs;
  }

  /**
   * That of a jar, with all modules that were merged into it. It is empty if hivefn built none of
   * them.
   */
  public static Catalog of(Path jar) throws IOException {
    try (JarFile verified = new JarFile(jar.toFile())) {
      if (verified.size() == 0) {
        throw new ZipException("it is empty");
      }
      verified.getInputStream(verified.entries().nextElement()).close();
    } catch (ZipException e) {
      throw new IOException(jar + " is not a jar: " + e.getMessage(), e);
    } catch (SecurityException e) {
      throw new IOException(
          jar
              + " holds the signature of a library that was merged into it, so no JVM loads it."
              + " Filter out META-INF/*.SF, META-INF/*.DSA, META-INF/*.RSA and META-INF/*.EC when you shade.",
          e);
    }
    try (FileSystem files = FileSystems.newFileSystem(jar, (ClassLoader) null)) {
      return new Catalog(files.getPath("/"));
    }
  }

  /** One of the files that the processor writes; empty if the jar lacks it. */
  static String textIn(Path jar, String name) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(jar, (ClassLoader) null)) {
      Path file = files.getPath(CatalogFile.FOLDER + name);
      return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    }
  }

  public List<CatalogEntry> entries() {
    return entries;
  }

  /** The names of the functions, in order. */
  public List<String> names() {
    return entries.stream().map(CatalogEntry::name).collect(toList());
  }

  /** By its name or an alias, in any letter case. */
  public Optional<CatalogEntry> entryNamed(String name) {
    return entries.stream()
        .filter(entry -> entry.names().stream().anyMatch(name::equalsIgnoreCase))
        .findFirst();
  }

  /** Every {@code @Example}. */
  public List<ExampleCall> examples() {
    return examples.values().stream().flatMap(List::stream).collect(toList());
  }

  /** Those of one function. */
  public List<ExampleCall> examplesOf(CatalogEntry function) {
    return examples.getOrDefault(function.name(), Collections.emptyList());
  }
}
