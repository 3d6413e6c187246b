package io.hivefn.conformance.build;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual shows only code that is run, and links only to what exists. */
class ManualTest {
  private static final Pattern CODE =
      Pattern.compile("(?ms)^```(?:java|sql|xml|groovy|kotlin)\n(.*?)^```");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]+)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> root = Files.list(Project.ROOT);
        Stream<Path> docs = Files.list(Project.ROOT.resolve("docs"))) {
      return Stream.concat(root, docs).filter(file -> file.toString().endsWith(".md")).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void codeComesFromTheExamples(Path page) throws IOException {
    String examples;
    try (Stream<Path> files = Files.walk(Project.ROOT.resolve("examples"))) {
      examples =
          unindented(
              files
                  .filter(file -> file.toString().matches(".*\\.(java|sql|xml|gradle|kt)"))
                  .map(Project::read)
                  .collect(joining()));
    }
    assertThat(CODE.matcher(Project.read(page)).results().map(block -> unindented(block.group(1))))
        .allMatch(examples::contains, "in examples/");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) {
    assertThat(
            LINK.matcher(Project.read(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1))))
        .allMatch(Files::exists, "exists");
  }

  private static String unindented(String code) {
    return code.replaceAll("(?m)^ +", "");
  }
}
