package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Project;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the jars hold and need. */
class JarContentsIT {
  @Test
  void aUsersJarNeedsOnlyWhatTheEnginesBring() {
    StringWriter report = new StringWriter();
    java.util.spi.ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(
            new PrintWriter(report),
            new PrintWriter(report),
            "-verbose:package",
            Project.FIXTURES.toString());
    assertThat(
            report
                .toString()
                .lines()
                .filter(line -> line.endsWith("not found") && line.startsWith(" ")))
        .isNotEmpty()
        .allMatch(
            line ->
                line.matches(
                    ".*-> (org.apache.(hadoop|spark)|scala|org.slf4j|com.esotericsoftware.kryo)\\b.*"));
  }

  @Test
  void noJarHoldsAClassThatCouldClash() {
    for (Path jar :
        List.of(
            Project.FIXTURES,
            Project.LIBRARY,
            Project.ours("processor"),
            Project.ours("runtime"))) {
      assertThat(Jars.entries(jar).keySet())
          .allMatch(name -> name.matches("(io/hivefn/|META-INF/|LICENSE|NOTICE).*"));
    }
  }

  @Test
  void allThatRunsInHiveOrJavacIsJava8() {
    for (Path jar :
        List.of(
            Project.LIBRARY,
            Project.ours("processor"),
            Project.ours("runtime"),
            Project.ours("annotations"))) {
      Jars.entries(jar)
          .forEach(
              (name, bytes) ->
                  assertThat(!name.endsWith(".class") || bytes[7] <= 52).as(name).isTrue());
    }
  }

  @Test
  void theLibraryStaysUnder32Megabytes() {
    assertThat(Project.LIBRARY.toFile().length()).isLessThan(32_000_000);
  }
}
