package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.OldJar;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.ExampleCall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A project that an earlier release has built, and that moves to this one. */
class UpgradeIT {
  @TempDir Path output;

  private Command compile(OldJar old, List<Path> classPath, String... sources) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/javac",
                "-J-XX:TieredStopAtLevel=1",
                "-d",
                output.toString(),
                "-cp",
                Project.joined(classPath),
                "-processorpath",
                Project.ours("processor").toString()));
    Stream.of(sources).forEach(name -> command.add(old.path.resolveSibling(name).toString()));
    return Command.run(command);
  }

  private String[] runtimes() {
    return output.resolve("io/hivefn/runtime").toFile().list();
  }

  @ParameterizedTest
  @EnumSource(OldJar.class)
  void theOldRuntimeGoesWithTheLastFunctionThatNeedsIt(OldJar old) throws Exception {
    for (Map.Entry<String, byte[]> file : Jars.entries(old.path).entrySet()) {
      Files.createDirectories(output.resolve(file.getKey()).getParent());
      Files.write(output.resolve(file.getKey()), file.getValue());
    }
    compile(old, UserJar.compileClassPath(), "Numbers.java").succeeded();
    assertThat(runtimes()).hasSize(2).contains(old.runtime);
    compile(old, UserJar.compileClassPath(), "Words.java").succeeded();
    assertThat(runtimes())
        .singleElement()
        .asString()
        .matches("h\\p{XDigit}{12}")
        .isNotEqualTo(old.runtime);
    assertThat(output.resolve("META-INF/hivefn/register.sql"))
        .as("the same classes under the same names")
        .hasContent(Jars.text(old.path, "META-INF/hivefn/register.sql"));
  }

  @ParameterizedTest
  @EnumSource(OldJar.class)
  void anotherRuntimeOnTheClassPathIsOneError(OldJar old) throws Exception {
    List<Path> classPath = UserJar.compileClassPath();
    classPath.replaceAll(jar -> jar.equals(Project.ours("runtime")) ? old.path : jar);
    assertThat(compile(old, classPath, "Numbers.java", "Words.java").err().lines())
        .satisfiesExactly(
            line -> assertThat(line).endsWith("Give all hivefn artifacts the same version."),
            line -> assertThat(line).isEqualTo("1 error"));
  }

  @ParameterizedTest
  @EnumSource(OldJar.class)
  void theKitReadsTheOldJar(OldJar old) throws IOException {
    Catalog catalog = Catalog.of(old.path);
    assertThat(catalog.names()).containsExactly(old.aggregate, old.table, old.scalar);
    assertThat(catalog.examples()).extracting(ExampleCall::result).containsExactly("2");
  }
}
