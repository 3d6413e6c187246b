package io.hivefn.processor.emit.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.squareup.javapoet.ClassName;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
  /** Gradle deletes the catalog before it compiles, so this keeps a copy that it does not know. */
  private static final String CATALOG_COPY = "hivefn-functions.properties";

  private final OutputFolder output;
  private final OutputFolder lists;
  private final boolean keepsCopy;
  private final Map<ClassName, Element> origins;
  private final Set<String> compiled;

  /**
   * Takes what the compilation had.
   *
   * @param forLists the Filer for what does not come from one class, if Gradle wants another
   * @param origins the top-level classes that its functions are in
   * @param compiled its top-level classes, generated ones too, with or without functions
   */
  public Resources(
      Filer filer,
      Optional<Filer> forLists,
      Map<ClassName, Element> origins,
      Set<String> compiled) {
    output = new OutputFolder(filer);
    lists = new OutputFolder(forLists.orElse(filer));
    keepsCopy = forLists.isPresent();
    this.origins = origins;
    this.compiled = compiled;
  }

  private List<CatalogEntry> earlier() throws IOException {
    Optional<byte[]> catalog = output.read(CatalogFile.PATH);
    Optional<Path> copy = output.note(CATALOG_COPY).filter(Files::exists);
    return CatalogFile.read(
        new ByteArrayInputStream(
            catalog.orElse(copy.isPresent() ? Files.readAllBytes(copy.get()) : new byte[0])));
  }

  /** Whether a class has been compiled before, and its file is still there. */
  public boolean hasClassFile(String className) throws IOException {
    return classFile(className).isPresent();
  }

  private void writeList(String path, byte[] content) throws IOException {
    lists.write(path, content, origins.values().toArray(new Element[0]));
  }

  /**
   * The functions of an earlier compilation whose classes are still there, and are not compiled
   * now.
   */
  public List<CatalogEntry> kept() throws IOException {
    List<CatalogEntry> kept = new ArrayList<>();
    for (CatalogEntry entry : earlier()) {
      if (!compiled.contains(entry.source()) && hasClassFile(entry.source())) {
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
      entries.add(describe(function, FunctionTraits.of(function), Pages.page(function)));
    }
    for (HandWritten function : handWritten) {
      entries.add(describe(function, FunctionTraits.of(function), Pages.page(function)));
    }
    Map<String, String> headings = new HashMap<>();
    earlier.forEach(entry -> headings.put(entry.packageName(), entry.topic()));
    topics.forEach((name, sentence) -> headings.put(name, Index.heading(sentence)));
    entries.replaceAll(entry -> entry.withTopic(headings.getOrDefault(entry.packageName(), "")));
    entries.sort(Comparator.comparing(CatalogEntry::name));
    writeLists(entries, options, given);
    // This is why the user's plain jar is enough.
    for (Map.Entry<String, byte[]> classFile : RuntimeClasses.classFiles().entrySet()) {
      writeList(classFile.getKey(), classFile.getValue());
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
    byte[] catalog = CatalogFile.write(entries).getBytes(UTF_8);
    writeList(CatalogFile.PATH, catalog);
    Optional<Path> copy = output.note(CATALOG_COPY);
    if (keepsCopy && copy.isPresent()) {
      Files.write(copy.get(), catalog);
    }
    if (!entries.isEmpty()) {
      writeList(CatalogFile.MODULES + "/" + entries.get(0).source() + ".properties", catalog);
    }
    // Their values have been checked, and need no escapes.
    String chosen =
        Stream.of(Options.JAR, Options.DATABASES)
            .filter(given::containsKey)
            .map(key -> key + "=" + given.get(key) + "\n")
            .collect(joining());
    if (!chosen.isEmpty()) {
      writeList(Listings.OPTIONS, chosen.getBytes(UTF_8));
    }
    for (Map.Entry<String, String> file : Listings.of(entries, options).entrySet()) {
      writeList(file.getKey(), file.getValue().getBytes(UTF_8));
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
    output.write(
        pageOf(entry), page, requireNonNull(origins.get(function.owner().topLevelClassName())));
    return entry;
  }

  private static String pageOf(CatalogEntry entry) {
    return CatalogFile.FOLDER + "docs/" + entry.page();
  }

  private Optional<byte[]> classFile(String className) throws IOException {
    return output.read(className.replace('.', '/') + ".class");
  }

  private void deleteClassesOf(CatalogEntry entry) throws IOException {
    for (String name :
        Arrays.asList(
            entry.className(),
            entry.className() + Names.DECLARATION_SUFFIX,
            entry.className() + Names.VECTORS_SUFFIX)) {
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
