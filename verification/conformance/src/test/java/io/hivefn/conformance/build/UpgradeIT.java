package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Jars;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project that an earlier release has built, and that moves to this one. */
class UpgradeIT {
  @TempDir Path output;

  private Command compile(List<Path> classPath, String... sources) throws Exception {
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
    Stream.of(sources)
        .forEach(name -> command.add(Project.OLD_JAR.resolveSibling(name).toString()));
    return Command.run(command);
  }

  private String[] runtimes() {
    return output.resolve("io/hivefn/runtime").toFile().list();
  }

  @Test
  void theOldRuntimeGoesWithTheLastFunctionThatNeedsIt() throws Exception {
    for (Map.Entry<String, byte[]> file : Jars.entries(Project.OLD_JAR).entrySet()) {
      Files.createDirectories(output.resolve(file.getKey()).getParent());
      Files.write(output.resolve(file.getKey()), file.getValue());
    }
    compile(UserJar.compileClassPath(), "Numbers.java").succeeded();
    assertThat(runtimes()).hasSize(2).contains("v0_1_0");
    compile(UserJar.compileClassPath(), "Words.java").succeeded();
    assertThat(runtimes()).singleElement().asString().matches("h\\p{XDigit}{12}");
    assertThat(output.resolve("META-INF/hivefn/register.sql"))
        .as("the same classes under the same names")
        .hasContent(Jars.text(Project.OLD_JAR, "META-INF/hivefn/register.sql"));
  }

  @Test
  void anotherRuntimeOnTheClassPathIsOneError() throws Exception {
    List<Path> classPath = UserJar.compileClassPath();
    classPath.replaceAll(jar -> jar.equals(Project.ours("runtime")) ? Project.OLD_JAR : jar);
    assertThat(compile(classPath, "Numbers.java", "Words.java").err().lines())
        .satisfiesExactly(
            line -> assertThat(line).endsWith("Give all hivefn artifacts the same version."),
            line -> assertThat(line).isEqualTo("1 error"));
  }

  @Test
  void theKitReadsTheOldJar() throws IOException {
    Catalog catalog = Catalog.of(Project.OLD_JAR);
    assertThat(catalog.names()).containsExactly("add_all", "both_cases", "minus_one");
    assertThat(catalog.examples()).extracting(ExampleCall::result).containsExactly("2");
  }
}
