package io.hivefn.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Folders;
import io.hivefn.testkit.session.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

  /** The words that run a class on a JDK that suits an engine, with the flags that it needs. */
  public static List<String> java(
      Engine engine, List<Path> classPath, String main, String... arguments) {
    List<String> words = new ArrayList<>(List.of(Setup.jdkOf(engine).java().toString()));
    words.addAll(Jdk.opensFor(engine));
    words.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", Project.joined(classPath), main));
    words.addAll(List.of(arguments));
    return words;
  }

  public Command succeeded() {
    assertThat(status).as("%s%s", out, err).isZero();
    return this;
  }
}
