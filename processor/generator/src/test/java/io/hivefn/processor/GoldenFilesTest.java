package io.hivefn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import io.hivefn.processor.model.RuntimeClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Keeps what people will read under review. {@code -Drefresh} rewrites the files. */
class GoldenFilesTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @Test
  void theTourReadsAsReviewed() throws IOException {
    Compilation compilation =
        Sources.compiler("-Ahivefn.databases=b,a")
            .compile(
                JavaFileObjects.forSourceString(
                    "Tour", Files.readString(Path.of("../../examples/Tour.java"))));
    Map<String, String> files = new TreeMap<>();
    for (String name :
        List.of(
            "register.sql",
            "register-permanent.sql",
            "unregister-permanent.sql",
            "docs/README.md",
            "docs/preview.md")) {
      files.put(name, Sources.output(compilation, name));
    }
    for (String name : List.of("PreviewUDF", "ApprovalUDAF", "HashtagsUDTF")) {
      files.put(
          name + ".java",
          compilation
              .generatedSourceFile(name)
              .orElseThrow()
              .getCharContent(false)
              .toString()
              .replace(RuntimeClasses.VERSION, "HASH"));
    }
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path golden = GOLDEN.resolve(file.getKey());
      if (Boolean.getBoolean("refresh")) {
        Files.createDirectories(golden.getParent());
        Files.writeString(golden, file.getValue());
      }
      assertThat(file.getValue())
          .as(
              "%s; to accept the change, run: mvn verify -Drefresh -pl processor/generator -am",
              golden)
          .isEqualTo(Files.readString(golden));
    }
  }
}
