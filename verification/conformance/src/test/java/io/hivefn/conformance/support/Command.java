package io.hivefn.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.testkit.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A program that has run to its end. */
public record Command(int status, String out, String err) {
  public static Command run(ProcessBuilder program, String input)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("command");
    try {
      Path out = folder.resolve("out");
      Path err = folder.resolve("err");
      program
          .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
          .redirectOutput(out.toFile())
          .redirectError(err.toFile());
      return new Command(program.start().waitFor(), Project.read(out), Project.read(err));
    } finally {
      Folders.delete(folder);
    }
  }

  public static Command run(List<String> words) throws IOException, InterruptedException {
    return run(new ProcessBuilder(words), "");
  }

  public Command succeeded() {
    assertThat(status).as("%s%s", out, err).isZero();
    return this;
  }
}
