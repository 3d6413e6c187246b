package io.hivefn.processor.emit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import io.hivefn.processor.model.Options;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlFunction;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Writes all that goes beside the classes: scripts, pages, the catalog and the runtime. */
public final class Resources {
  private static final String FOLDER = "META-INF/hivefn/";
  private static final String CATALOG = FOLDER + "functions.properties";

  private final Filer filer;
  private final Element[] origins;

  /** The origins are the classes that the functions of this compilation are in. */
  public Resources(Filer filer, Collection<? extends Element> origins) {
    this.filer = filer;
    this.origins = origins.toArray(new Element[0]);
  }

  /**
   * Brings the output up to date.
   *
   * @param compiled the top-level classes of this compilation, with or without functions
   */
  public void update(List<SqlFunction> functions, Set<String> compiled, Options options)
      throws IOException {
    List<CatalogEntry> earlier = readCatalog();
    if (functions.isEmpty() && earlier.isEmpty()) {
      return;
    }
    Map<String, CatalogEntry> entries = new TreeMap<>();
    for (SqlFunction function : functions) {
      entries.put(function.name, CatalogEntry.of(function));
      write(pageOf(function.name), Pages.page(function));
    }
    for (CatalogEntry entry : earlier) {
      CatalogEntry current = entries.get(entry.name);
      if (current == null
          && !compiled.contains(entry.source)
          && exists(entry.source.replace('.', '/') + ".class")) {
        entries.put(entry.name, entry);
      } else if (current == null) {
        delete(StandardLocation.CLASS_OUTPUT, pageOf(entry.name));
      }
    }
    Set<String> classes =
        entries.values().stream().map(entry -> entry.className).collect(Collectors.toSet());
    for (CatalogEntry entry : earlier) {
      // A class of that name that is being compiled is the user's own by now.
      if (!classes.contains(entry.className) && !compiled.contains(entry.className)) {
        deleteGenerated(entry.className.replace('.', '/'));
      }
    }
    write(CATALOG, CatalogEntry.write(entries.values()));
    write(FOLDER + "docs/README.md", Pages.index(entries.values()));
    for (Map.Entry<String, String> script : Scripts.of(entries.values(), options).entrySet()) {
      write(FOLDER + script.getKey(), script.getValue());
    }
    copyRuntime();
    deleteUnusedRuntimes(entries.values(), compiled);
  }

  private static String pageOf(String function) {
    return FOLDER + "docs/" + Pages.fileName(function);
  }

  private List<CatalogEntry> readCatalog() throws IOException {
    try (InputStream catalog = open(CATALOG)) {
      return catalog == null ? Collections.emptyList() : CatalogEntry.read(catalog);
    }
  }

  private boolean exists(String path) throws IOException {
    try (InputStream file = open(path)) {
      return file != null;
    }
  }

  private @Nullable InputStream open(String path) throws IOException {
    try {
      return filer.getResource(StandardLocation.CLASS_OUTPUT, "", path).openInputStream();
    } catch (FileNotFoundException | NoSuchFileException absent) {
      return null;
    }
  }

  private void deleteGenerated(String classPath) throws IOException {
    delete(StandardLocation.SOURCE_OUTPUT, classPath + ".java");
    Optional<Path> outer = locate(StandardLocation.CLASS_OUTPUT, classPath + ".class");
    if (outer.isPresent() && Files.exists(outer.get())) {
      String name = classPath.substring(classPath.lastIndexOf('/') + 1);
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(outer.get().getParent(), name + "{,$*}.class")) {
        for (Path file : files) {
          Files.delete(file);
        }
      }
    }
  }

  /** A Filer cannot delete, so this works where the output is a real folder. */
  private void delete(JavaFileManager.Location location, String path) throws IOException {
    Optional<Path> file = locate(location, path);
    if (file.isPresent()) {
      Files.deleteIfExists(file.get());
    }
  }

  private Optional<Path> locate(JavaFileManager.Location location, String path) throws IOException {
    try {
      URI address = filer.getResource(location, "", path).toUri();
      return "file".equals(address.getScheme())
          ? Optional.of(Paths.get(address))
          : Optional.empty();
    } catch (FileNotFoundException | NoSuchFileException absent) {
      return Optional.empty();
    }
  }

  private void write(String path, String text) throws IOException {
    try (OutputStream file = create(path)) {
      file.write(text.getBytes(UTF_8));
    }
  }

  private OutputStream create(String path) throws IOException {
    return filer
        .createResource(StandardLocation.CLASS_OUTPUT, "", path, origins)
        .openOutputStream();
  }

  /** This is why the user's plain jar is enough. */
  private void copyRuntime() throws IOException {
    for (Map.Entry<String, byte[]> classFile : RuntimeClasses.classFiles().entrySet()) {
      try (OutputStream file = create(classFile.getKey())) {
        file.write(classFile.getValue());
      }
    }
  }

  /** An older runtime stays only for a function whose source has not been compiled since. */
  private void deleteUnusedRuntimes(Collection<CatalogEntry> entries, Set<String> compiled)
      throws IOException {
    // A Filer locates no folder, and no file that it has written.
    Optional<Path> root = locate(StandardLocation.CLASS_OUTPUT, "any-file").map(Path::getParent);
    if (!root.isPresent()) {
      return;
    }
    List<String> keptClasses = new ArrayList<>();
    for (CatalogEntry entry : entries) {
      Path file = root.get().resolve(entry.className.replace('.', '/') + ".class");
      if (!compiled.contains(entry.source) && Files.exists(file)) {
        keptClasses.add(new String(Files.readAllBytes(file), ISO_8859_1));
      }
    }
    try (DirectoryStream<Path> runtimes =
        Files.newDirectoryStream(root.get().resolve(RuntimeClasses.HOME))) {
      for (Path runtime : runtimes) {
        String version = runtime.getFileName().toString();
        if (!version.equals(RuntimeClasses.VERSION)
            && keptClasses.stream()
                .noneMatch(code -> code.contains(RuntimeClasses.HOME + version))) {
          deleteFolder(runtime);
        }
      }
    }
  }

  private static void deleteFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).collect(toList())) {
        Files.delete(file);
      }
    }
  }
}
