package io.hivefn.functions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The committed scripts and pages are those that the processor writes today. */
class GeneratedDocsTest {
  private static final Path GENERATED = Path.of("target/classes/META-INF/hivefn");
  private static final Path COMMITTED = Path.of("../generated-docs");

  @Test
  void areNotStale() throws IOException {
    Map<String, String> generated = filesIn(GENERATED);
    if (Boolean.getBoolean("refresh")) {

      for (String name : filesIn(COMMITTED).keySet()) {
        Files.delete(COMMITTED.resolve(name));
      }
      for (String name : generated.keySet()) {
        Files.createDirectories(COMMITTED.resolve(name).getParent());
        Files.copy(GENERATED.resolve(name), COMMITTED.resolve(name));
      }
    }
    Map<String, String> committed = filesIn(COMMITTED);
    assertThat(Stream.concat(generated.keySet().stream(), committed.keySet().stream()).distinct())
        .filteredOn(name -> !Objects.equals(generated.get(name), committed.get(name)))
        .as("generated-docs/ is stale. Refresh it with: mvn verify -Drefresh -pl functions -am")
        .isEmpty();
    assertThat(generated).containsKeys("register.sql", "docs/mask_phone.md");
  }

  private static Map<String, String> filesIn(Path folder) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(file -> file.toString().matches(".*\\.(sql|md)")).toList()) {
        texts.put(folder.relativize(file).toString(), Files.readString(file));
      }
    }
    return texts;
  }
}
