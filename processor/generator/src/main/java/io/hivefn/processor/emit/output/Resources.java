package io.hivefn.processor.emit.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import io.hivefn.catalog.Traits;
import io.hivefn.processor.emit.help.Index;
import io.hivefn.processor.emit.help.Pages;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.Names;
import io.hivefn.processor.model.Options;
import io.hivefn.processor.model.Prose;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlFunction;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;

/** Writes all that goes beside the classes: scripts, pages, the catalog and the runtime. */
public final class Resources {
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

  private List<CatalogEntry> earlier() throws IOException {
    return CatalogFile.read(
        new ByteArrayInputStream(output.read(CatalogFile.PATH).orElse(new byte[0])));
  }

  /**
   * The functions of an earlier compilation whose classes are still there, and are not compiled
   * now.
   */
  public List<CatalogEntry> kept() throws IOException {
    List<CatalogEntry> kept = new ArrayList<>();
    for (CatalogEntry entry : earlier()) {
      if (!compiled.contains(entry.source()) && classFile(entry.source()).isPresent()) {
        kept.add(entry);
      }
    }
    return kept;
  }

  /**
   * Brings the output up to date.
   *
   * @param topics the first sentence on each package whose package-info is compiled now
   * @param given the options as the compiler had them
   */
  public void update(
      List<Declaration> functions,
      List<HandWritten> handWritten,
      Map<String, Prose> topics,
      Options options,
      Map<String, String> given)
      throws IOException {
    List<CatalogEntry> earlier = earlier();
    if (functions.isEmpty() && handWritten.isEmpty() && earlier.isEmpty()) {
      return;
    }
    List<CatalogEntry> kept = kept();
    List<CatalogEntry> entries = new ArrayList<>(kept);
    for (CatalogEntry entry : earlier) {
      if (kept.stream().noneMatch(each -> each.name().equals(entry.name()))) {
        output.delete(pageOf(entry));
        deleteClassesOf(entry);
      }
    }
    for (Declaration function : functions) {
      entries.add(
          describe(
              function,
              new Traits(function.overrides(), false, constantsOf(function)),
              Pages.page(function)));
    }
    for (HandWritten function : handWritten) {
      entries.add(
          describe(function, new Traits(function.overrides(), true, ""), Pages.page(function)));
    }
    Map<String, String> headings = new HashMap<>();
    earlier.forEach(entry -> headings.put(entry.packageName(), entry.topic()));
    topics.forEach((name, sentence) -> headings.put(name, Index.heading(sentence)));
    entries.replaceAll(entry -> entry.withTopic(headings.getOrDefault(entry.packageName(), "")));
    entries.sort(Comparator.comparing(CatalogEntry::name));
    writeLists(entries, options, given);
    // This is why the user's plain jar is enough.
    for (Map.Entry<String, byte[]> classFile : RuntimeClasses.classFiles().entrySet()) {
      output.write(classFile.getKey(), classFile.getValue());
    }
    deleteUnusedRuntimes(kept);
  }

  private void writeLists(List<CatalogEntry> entries, Options options, Map<String, String> given)
      throws IOException {
    for (String stale :
        Arrays.asList(
            CatalogFile.MODULES, Listings.OPTIONS, CatalogFile.FOLDER + Scripts.OVERRIDES)) {
      output.delete(stale);
    }
    String catalog = CatalogFile.write(entries);
    output.write(CatalogFile.PATH, catalog);
    if (!entries.isEmpty()) {
      output.write(CatalogFile.MODULES + "/" + entries.get(0).source() + ".properties", catalog);
    }
    // Their values have been checked, and need no escapes.
    String chosen =
        Stream.of(Options.JAR, Options.DATABASES)
            .filter(given::containsKey)
            .map(key -> key + "=" + given.get(key) + "\n")
            .collect(joining());
    if (!chosen.isEmpty()) {
      output.write(Listings.OPTIONS, chosen);
    }
    for (Map.Entry<String, String> file : Listings.of(entries, options).entrySet()) {
      output.write(file.getKey(), file.getValue());
    }
  }

  /** Writes a function's page, and gives its entry. */
  private CatalogEntry describe(SqlFunction function, Traits traits, String page)
      throws IOException {
    CatalogEntry entry =
        new CatalogEntry(
            function.names(),
            function.functionClass().reflectionName(),
            function.owner().topLevelClassName().reflectionName(),
            function.kind().noun,
            Index.summary(function),
            "",
            function.examples(),
            traits);
    output.write(pageOf(entry), page);
    return entry;
  }

  private static String constantsOf(Declaration function) {
    return function.overloads().stream()
        .flatMap(overload -> overload.constants().stream())
        .map(parameter -> parameter.index() + (parameter.varargs() ? "..." : ""))
        .distinct()
        .collect(joining(","));
  }

  private static String pageOf(CatalogEntry entry) {
    return CatalogFile.FOLDER + "docs/" + entry.page();
  }

  private Optional<byte[]> classFile(String className) throws IOException {
    return output.read(className.replace('.', '/') + ".class");
  }

  private void deleteClassesOf(CatalogEntry entry) throws IOException {
    for (String name : Arrays.asList(entry.className(), entry.className() + Names.VECTORS_SUFFIX)) {
      // A class that is being compiled was generated again, or is the user's own by now.
      if (!entry.traits().isHandWritten() && !compiled.contains(name)) {
        output.deleteClass(name);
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
