package io.hivefn.processor.emit.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import io.hivefn.catalog.Traits;
import io.hivefn.processor.emit.help.Pages;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Options;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlFunction;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;

/** Writes all that goes beside the classes: scripts, pages, the catalog and the runtime. */
public final class Resources {
  private static final String FOLDER = "META-INF/hivefn/";

  private final OutputFolder output;
  private final Set<String> compiled;

  /**
   * Takes what the compilation had.
   *
   * @param origins the classes that its functions are in
   * @param compiled its top-level classes, generated ones too, with or without functions
   */
  public Resources(Filer filer, Collection<? extends Element> origins, Set<String> compiled) {
    this.output = new OutputFolder(filer, origins);
    this.compiled = compiled;
  }

  /** Brings the output up to date. The catalog keeps the functions of files not compiled now. */
  public void update(List<Declaration> functions, List<HandWritten> handWritten, Options options)
      throws IOException {
    List<CatalogEntry> earlier =
        CatalogFile.read(
            new ByteArrayInputStream(output.read(CatalogFile.PATH).orElse(new byte[0])));
    if (functions.isEmpty() && handWritten.isEmpty() && earlier.isEmpty()) {
      return;
    }
    Map<String, CatalogEntry> entries = new TreeMap<>();
    for (Declaration function : functions) {
      entries.put(
          function.name(),
          entryOf(function, new Traits(function.overrides(), false, constantsOf(function))));
      output.write(pageOf(function.name()), Pages.page(function));
    }
    for (HandWritten function : handWritten) {
      entries.put(function.name(), entryOf(function, new Traits(function.overrides(), true, "")));
      output.write(pageOf(function.name()), Pages.page(function));
    }
    List<CatalogEntry> kept = new ArrayList<>();
    for (CatalogEntry entry : earlier) {
      if (entries.containsKey(entry.name())) {
        continue;
      }
      if (!compiled.contains(entry.source()) && classFile(entry.source()).isPresent()) {
        kept.add(entry);
        entries.put(entry.name(), entry);
      } else {
        output.delete(pageOf(entry.name()));
      }
    }
    deleteStaleClasses(earlier, kept);
    output.write(CatalogFile.PATH, CatalogFile.write(entries.values()));
    output.write(FOLDER + "docs/README.md", Pages.index(entries.values()));
    output.delete(FOLDER + Scripts.OVERRIDES);
    for (Map.Entry<String, String> script : Scripts.of(entries.values(), options).entrySet()) {
      output.write(FOLDER + script.getKey(), script.getValue());
    }
    // This is why the user's plain jar is enough.
    for (Map.Entry<String, byte[]> classFile : RuntimeClasses.classFiles().entrySet()) {
      output.write(classFile.getKey(), classFile.getValue());
    }
    deleteUnusedRuntimes(kept);
  }

  private static CatalogEntry entryOf(SqlFunction function, Traits traits) {
    return new CatalogEntry(
        function.names(),
        function.functionClass().reflectionName(),
        function.owner().topLevelClassName().reflectionName(),
        function.kind().noun,
        Pages.summary(function),
        function.examples(),
        traits);
  }

  private static String constantsOf(Declaration function) {
    return function.overloads().stream()
        .flatMap(overload -> overload.constants().stream())
        .map(parameter -> parameter.index() + (parameter.varargs() ? "..." : ""))
        .distinct()
        .collect(joining(","));
  }

  private static String pageOf(String function) {
    return FOLDER + "docs/" + Pages.fileName(function);
  }

  private Optional<byte[]> classFile(String className) throws IOException {
    return output.read(className.replace('.', '/') + ".class");
  }

  private void deleteStaleClasses(List<CatalogEntry> earlier, List<CatalogEntry> kept)
      throws IOException {
    for (CatalogEntry entry : earlier) {
      for (String name :
          Arrays.asList(entry.className(), entry.className() + Names.VECTORS_SUFFIX)) {
        // A class that is being compiled was generated again, or is the user's own by now.
        if (!kept.contains(entry) && !entry.traits().isHandWritten() && !compiled.contains(name)) {
          output.deleteClass(name);
        }
      }
    }
  }

  /** An older runtime stays only for a function whose source has not been compiled since. */
  private void deleteUnusedRuntimes(List<CatalogEntry> kept) throws IOException {
    List<String> keptClasses = new ArrayList<>();
    for (CatalogEntry entry : kept) {
      classFile(entry.className()).ifPresent(code -> keptClasses.add(new String(code, ISO_8859_1)));
    }
    for (String version : output.list(RuntimeClasses.HOME)) {
      String folder = RuntimeClasses.HOME + version;
      if (!version.equals(RuntimeClasses.VERSION)
          && keptClasses.stream().noneMatch(code -> code.contains(folder))) {
        output.delete(folder);
      }
    }
  }
}
