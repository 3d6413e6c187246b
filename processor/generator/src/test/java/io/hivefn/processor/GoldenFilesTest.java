package io.hivefn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import io.hivefn.processor.model.RuntimeClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps what people will read under review. {@code -Drefresh} rewrites the files. */
class GoldenFilesTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @Test
  void theTourReadsAsReviewed() throws IOException {
    Compilation compilation = compile("../../examples/Tour.java", "Tour");
    for (String name :
        List.of(
            "register.sql",
            "register-permanent.sql",
            "unregister-permanent.sql",
            "docs/README.md",
            "docs/preview.md")) {
      compare(name, Sources.output(compilation, name));
    }
    compareClasses(
        compilation,
        "",
        "PreviewUDF",
        "PreviewUDFDeclaration",
        "PreviewUDFVectors",
        "ApprovalUDAF",
        "ApprovalUDAFDeclaration",
        "HashtagsUDTF",
        "HashtagsUDTFDeclaration");
  }

  @Test
  void overloadsVarargsPreparedArgumentsAndGenericsReadAsReviewed() throws IOException {
    compareClasses(
        compile("src/test/resources/Shapes.java", "shapes.Shapes"),
        "shapes.",
        "IsZeroUDFDeclaration",
        "IsZeroUDFVectors",
        "OneOfUDFDeclaration",
        "StartsAlikeUDFDeclaration",
        "OfLeastKeyUDFDeclaration");
  }

  @Test
  void hiddenParametersAndOptionsReadAsReviewed() throws IOException {
    Compilation compilation = compile("../../examples/migration/Configured.java", "Configured");
    compareClasses(
        compilation,
        "",
        "SmallestUDAFDeclaration",
        "EncryptedUDFDeclaration",
        "ClippedUDFDeclaration");
    for (String name :
        List.of(
            "docs/clipped.md",
            "docs/smallest.md",
            "docs/line_total.md",
            "overrides/register.sql",
            "overrides/unregister.sql")) {
      compare(name, Sources.output(compilation, name));
    }
    compareClasses(
        compile("../../examples/migration/TopK.java", "TopK"), "", "EachTopKUDTFDeclaration");
    compareClasses(
        compile("../../examples/migration/Windows.java", "Windows"), "", "SessionNumberUDF");
  }

  private static Compilation compile(String file, String className) throws IOException {
    Compilation compilation =
        Sources.compiler("-Ahivefn.databases=b,a")
            .compile(JavaFileObjects.forSourceString(className, Files.readString(Path.of(file))));
    assertThat(compilation.errors()).isEmpty();
    return compilation;
  }

  private static void compareClasses(Compilation compilation, String prefix, String... names)
      throws IOException {
    for (String name : names) {
      String source =
          compilation
              .generatedSourceFile(prefix + name)
              .orElseThrow()
              .getCharContent(false)
              .toString();
      compare(name + ".java", source.replace(RuntimeClasses.VERSION, "HASH"));
    }
  }

  private static void compare(String name, String content) throws IOException {
    Path golden = GOLDEN.resolve(name);
    if (Boolean.getBoolean("refresh")) {
      Files.createDirectories(golden.getParent());
      Files.writeString(golden, content);
    }
    assertThat(content)
        .as(
            "%s; to accept the change, run: mvn verify -Drefresh -pl processor/generator -am",
            golden)
        .isEqualTo(Files.readString(golden));
  }
}
