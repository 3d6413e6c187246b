package io.hivefn.conformance.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Each jar that bundles other people's work names it, with the notices that its licences ask. */
@ParameterizedClass
@CsvSource({"functions, functions", "processor, processor/generator"})
class LicenceNoticesIT {
  private static final String LIST = "META-INF/THIRD-PARTY.txt";
  private static final Pattern ARTIFACT = Pattern.compile("[\\w.-]+:[\\w.-]+");
  private static final Pattern LICENCE = Pattern.compile("(?m)^  Licence: ([\\w.-]+).*");
  private static final String NOTICE_FILE = "(?i).*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)";

  private final String module;
  private final Path resources;
  private final Map<String, byte[]> files;

  LicenceNoticesIT(String jar, String module) {
    this.module = module;
    resources = Project.ROOT.resolve(module + "/src/main/resources");
    files = Jars.entries(Project.ours(jar));
  }

  @Test
  void everyBundledLibraryHasAnEntry() {
    assertThat(bundled())
        .isNotEmpty()
        .filteredOn(jar -> entries().keySet().stream().noneMatch(name -> isJarOf(name, jar)))
        .as(
            "Add to %s a paragraph for each of these: a line 'group:artifact', and under it"
                + " '  Licence: SPDX-ID, Copyright ...' as the library's own licence has it",
            resources.resolve(LIST))
        .isEmpty();
  }

  @Test
  void everyEntryIsOfABundledLibrary() {
    assertThat(entries().keySet())
        .isNotEmpty()
        .allMatch(name -> bundled().stream().anyMatch(jar -> isJarOf(name, jar)), "bundled");
  }

  @Test
  void everyEntryHasItsLicences() {
    assertThat(text("META-INF/LICENSE")).contains("Apache License", "END OF TERMS AND CONDITIONS");
    assertThat(entries().values()).allMatch(LICENCE.asPredicate(), "has a 'Licence:' line");
    assertThat(LICENCE.matcher(text(LIST)).results())
        .filteredOn(licence -> !licence.group(1).equals("Apache-2.0"))
        .allSatisfy(
            licence -> {
              assertThat(licence.group()).contains("Copyright");
              assertThat(text("META-INF/licenses/" + licence.group(1) + ".txt")).isNotBlank();
            });
  }

  @Test
  void theLibrariesOwnNoticeFilesSurviveShading() {
    String kept = withoutSpace(String.join("", noticeFiles(files).values()));
    for (Path jar : bundled()) {
      noticeFiles(Jars.entries(jar))
          .forEach(
              (name, text) ->
                  assertThat(kept.contains(withoutSpace(text)))
                      .as("%s of %s; give it an AppendingTransformer in %s", name, jar, module)
                      .isTrue());
    }
  }

  @Test
  void everyBundledTableIsNamed() {
    String list = text(LIST);
    assertThat(files.keySet())
        .filteredOn(name -> name.contains("/shaded/") && !name.matches(".*\\.(class|properties)"))
        .map(name -> Path.of(name).getFileName().toString())
        .filteredOn(table -> !list.contains(" " + table))
        .as("Name these in their library's paragraph of %s", resources.resolve(LIST))
        .isEmpty();
  }

  private List<Path> bundled() {
    return Project.classPathOf(module).stream()
        .filter(jar -> !jar.getFileName().toString().startsWith("hivefn-"))
        .toList();
  }

  private static boolean isJarOf(String artifact, Path jar) {
    String[] parts = artifact.split(":", -1);
    return jar.getParent().getParent().endsWith(Path.of(parts[0].replace('.', '/'), parts[1]));
  }

  /** The paragraphs of the list, by the artifact in their first line. */
  private Map<String, String> entries() {
    Map<String, String> entries = new TreeMap<>();
    for (String paragraph : text(LIST).split("\n\n", -1)) {
      paragraph
          .lines()
          .findFirst()
          .filter(ARTIFACT.asMatchPredicate())
          .ifPresent(artifact -> entries.put(artifact, paragraph));
    }
    return entries;
  }

  private String text(String name) {
    assertThat(files.containsKey(name)).as("the jar has %s", resources.resolve(name)).isTrue();
    return new String(files.get(name), UTF_8);
  }

  private static Map<String, String> noticeFiles(Map<String, byte[]> files) {
    Map<String, String> notices = new TreeMap<>();
    files.forEach(
        (name, bytes) -> {
          if (name.matches(NOTICE_FILE)) {
            notices.put(name, new String(bytes, UTF_8));
          }
        });
    return notices;
  }

  private static String withoutSpace(String text) {
    return text.replaceAll("\\s", "");
  }
}
