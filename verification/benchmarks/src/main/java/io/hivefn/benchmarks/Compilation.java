package io.hivefn.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** Compiles 100 and 1,000 functions, each time in a new javac with a heap of 1 GB. */
public final class Compilation {
  private Compilation() {}

  /** The argument is the processor's jar. */
  public static void main(String[] arguments) throws Exception {
    Timings.compare(
        "javac",
        1,
        Map.of(
            "100 functions",
            () -> compile(100, arguments[0]),
            "1000 functions",
            () -> compile(1000, arguments[0])));
  }

  private static int compile(int functions, String processor)
      throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(Path.of(""), "sources");
    String methods =
        IntStream.range(0, functions)
            .mapToObj(
                i ->
                    "/** Joins. */ @io.hivefn.HiveFunction static String join"
                        + i
                        + "(String a, long b) { return a + b; }\n")
            .collect(joining());
    Path source =
        Files.writeString(folder.resolve("Many.java"), "package p; class Many {" + methods + "}");
    int status =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/javac",
                "-J-Xmx1g",
                "-processorpath",
                processor,
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString(),
                source.toString())
            .inheritIO()
            .start()
            .waitFor();
    if (status != 0) {
      throw new IllegalStateException("javac failed");
    }
    return status;
  }
}
