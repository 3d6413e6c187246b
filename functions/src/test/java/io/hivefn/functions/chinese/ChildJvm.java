package io.hivefn.functions.chinese;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a JVM of a test's own printed before it ended well. */
public record ChildJvm(String out, String log) {
  public static ChildJvm run(Path workingDirectory, Path outputFolder, String... arguments)
      throws Exception {
    Path out = outputFolder.resolve("stdout");
    Path log = outputFolder.resolve("log");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:TieredStopAtLevel=1");
    command.addAll(List.of(arguments));
    Process child =
        new ProcessBuilder(command)
            .directory(workingDirectory.toFile())
            .redirectOutput(out.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(child.waitFor(2, MINUTES)).isTrue();
    } finally {
      child.destroyForcibly();
    }
    ChildJvm ended =
        new ChildJvm(
            new String(Files.readAllBytes(out), UTF_8), new String(Files.readAllBytes(log), UTF_8));
    assertThat(child.exitValue()).as(ended.log).isZero();
    return ended;
  }
}
