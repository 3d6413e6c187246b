package io.hivefn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.catalog.CatalogFile;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.TestAbortedException;

/**
 * A Hive in another JVM, whose class path has only the test kit and what that needs. It registers
 * one jar, and runs the checks of that jar's examples by their numbers. Each answer is a line: its
 * verdict, a space, and any message in Base64.
 */
final class IsolatedHive {
  private static final String ANSWER = "hivefn-verdict ";

  /** How a check ended. */
  private enum Verdict {
    PASSED,
    SKIPPED,
    FAILED
  }

  private final Path jar;
  private final Path log = SharedHive.logNamed("hivefn-jar.log");
  private @Nullable Running running;
  private @Nullable AssertionError failedStart;

  IsolatedHive(Path jar) {
    this.jar = jar.toAbsolutePath();
  }

  /** The other JVM. */
  private final class Running {
    final Path folder = Files.createTempDirectory("hivefn");
    final Process process;
    final BufferedReader answers;

    Running() throws IOException {
      List<String> command = new ArrayList<>();
      command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(Requirements.flags());
      command.addAll(
          Arrays.asList(
              "-XX:TieredStopAtLevel=1",
              IsolatedHive.class.getName(),
              jar.toString(),
              log.toString()));
      ProcessBuilder builder =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
      builder.environment().put("CLASSPATH", kitsClassPath());
      process = builder.start();
      answers = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
    }

    void awaitVerdict() throws IOException {
      StringBuilder printed = new StringBuilder();
      for (String line = answers.readLine(); line != null; line = answers.readLine()) {
        if (line.startsWith(ANSWER)) {
          String[] words = line.split(" ", -1);
          String message = new String(Base64.getDecoder().decode(words[2]), UTF_8);
          Assumptions.assumeTrue(Verdict.valueOf(words[1]) != Verdict.SKIPPED, message);
          if (Verdict.valueOf(words[1]) == Verdict.FAILED) {
            Assertions.fail(message);
          }
          return;
        }
        printed.append(line).append('\n');
      }
      Assertions.fail("Hive's JVM has ended; see " + log + "\n" + printed);
    }
  }

  /**
   * By the list of artifacts that the kit's build wrote, since the user's own libraries lie among
   * them.
   */
  private static String kitsClassPath() throws IOException {
    String artifacts;
    try (BufferedReader list =
        new BufferedReader(
            new InputStreamReader(
                requireNonNull(IsolatedHive.class.getResourceAsStream("artifacts.txt")), UTF_8))) {
      artifacts = list.readLine().replace(".jar", "").replace("./", "").replace(".", "\\.");
    }
    Pattern needed = Pattern.compile("(?:" + artifacts + ")-v?\\d.*\\.jar");
    Stream<String> own =
        Stream.of(IsolatedHive.class, CatalogFile.class)
            .map(
                type ->
                    Paths.get(
                            URI.create(
                                type.getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                                    .toString()))
                        .toString());
    return Stream.concat(
            own,
            Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> new File(entry).getAbsoluteFile())
                .filter(file -> needed.matcher(file.getName()).matches())
                .map(File::toString))
        .collect(joining(File.pathSeparator));
  }

  synchronized void awaitStart() throws IOException {
    if (running == null) {
      running = new Running();
      try {
        running.awaitVerdict();
      } catch (AssertionError e) {
        failedStart = e;
        throw e;
      }
    }
    Assumptions.assumeTrue(failedStart == null, "the jar is not registered");
  }

  synchronized void check(int index) throws IOException {
    awaitStart();
    OutputStream requests = requireNonNull(running).process.getOutputStream();
    requests.write((index + "\n").getBytes(UTF_8));
    requests.flush();
    running.awaitVerdict();
  }

  synchronized void close() {
    try {
      if (running != null) {
        running.process.destroyForcibly().waitFor();
        Folders.delete(running.folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The other JVM's side. It takes the jar and the log. */
  public static void main(String[] arguments) throws IOException {
    // A copy, since ADD JAR takes no path with a space. It has a folder of its own, since after a
    // task Tez deletes from the working directory any file that is named like an added one.
    Path jar =
        Files.copy(
                Paths.get(arguments[0]),
                Files.createDirectory(Paths.get("jar")).resolve("packaged.jar"))
            .toAbsolutePath();
    Catalog catalog = Catalog.of(jar);
    SharedHive shared =
        new SharedHive(
            Files.createDirectory(jar.resolveSibling("hive")),
            Paths.get(arguments[1]),
            Collections.singletonList(catalog));
    answer(() -> register(shared.hive, jar));
    List<ExampleCheck> checks = ExampleCheck.allOf(catalog).collect(toList());
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      ExampleCheck check = checks.get(Integer.parseInt(line));
      answer(() -> check.run(shared));
    }
    System.exit(0); // Hive leaves threads running.
  }

  /** The scripts may name the jar's address on a cluster. */
  private static void register(EmbeddedHive hive, Path jar) throws IOException {
    hive.lines("ADD JAR " + jar);
    SqlText.statements(
            PackagedJar.textIn(jar, "register.sql")
                + PackagedJar.textIn(jar, "overrides/register.sql"))
        .stream()
        .filter(statement -> !statement.startsWith("ADD JAR"))
        .forEach(hive::lines);
  }

  private static void answer(Executable check) {
    Verdict verdict = Verdict.PASSED;
    String message = "";
    try {
      check.execute();
    } catch (Throwable e) {
      verdict = e instanceof TestAbortedException ? Verdict.SKIPPED : Verdict.FAILED;
      message =
          e instanceof StatementException
              ? e.getMessage() + " (in " + ((StatementException) e).sql() + ")"
              : String.valueOf(e.getMessage());
    }
    System.out.println(
        "\n"
            + ANSWER
            + verdict
            + " "
            + Base64.getEncoder().encodeToString(message.getBytes(UTF_8)));
  }
}
