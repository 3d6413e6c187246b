package io.hivefn.conformance.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hivefn.conformance.runner.Runner;
import io.hivefn.testkit.Folders;
import io.hivefn.testkit.SqlText;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A running engine. */
public final class Engine implements AutoCloseable {
  /** A statement failed. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;
    public final String reason;

    Failure(String sql, String reason) {
      super(reason + "\nin: " + sql);
      this.reason = reason;
    }

    /** The switches that the message says to turn off, in the form of {@link #change}. */
    public List<String> advisedSettings() {
      return Pattern.compile("SET (\\S+=false)")
          .matcher(reason)
          .results()
          .map(setting -> setting.group(1) + "/true")
          .distinct()
          .toList();
    }
  }

  public final EngineKind kind;
  private final Process process;
  private final Path folder;
  private final Path log;
  private final DataOutputStream statements;
  private final DataInputStream answers;

  Engine(EngineKind kind, Process process, Path folder, Path log) {
    this.kind = kind;
    this.process = process;
    this.folder = folder;
    this.log = log;
    statements = new DataOutputStream(process.getOutputStream());
    answers = new DataInputStream(process.getInputStream());
  }

  /** Runs a script, and gives the rows of all its statements. */
  public List<String> run(String script) {
    return SqlText.statements(script).stream().flatMap(sql -> send(sql).stream()).toList();
  }

  /** Passes text on as it is. */
  public List<String> send(String sql) {
    CompletableFuture<Void> watchdog =
        CompletableFuture.runAsync(
            process::destroyForcibly, CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES));
    try {
      long logged = Files.size(log);
      Runner.write(statements, sql);
      statements.flush();
      int count = answers.readInt();
      if (count < 0) {
        String reason = Runner.read(answers);
        // MapReduce tells a task's error only to its log.
        throw new Failure(
            sql,
            reason.matches("(?s).*return code (2|1 from \\S+MapRedTask$).*")
                ? causesLoggedFrom(logged)
                : reason);
      }
      List<String> rows = new ArrayList<>();
      while (rows.size() < count) {
        rows.add(Runner.read(answers));
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(kind + " died or hung; see " + log + "\nin: " + sql, e);
    } finally {
      watchdog.cancel(false);
    }
  }

  /** Settings that hold until this is closed. */
  public interface Changes extends AutoCloseable {
    @Override
    void close();
  }

  /** Changes some of Hive's settings, each given as {@code key=value/value afterwards}. */
  public Changes change(String... settings) {
    List<String> changes = kind.isSpark() ? List.of() : List.of(settings);
    changes.forEach(setting -> send("SET " + setting.replaceFirst("/.*", "")));
    return () -> changes.forEach(setting -> send("SET " + setting.replaceFirst("=.*/", "=")));
  }

  /** Runs a script under such settings. */
  @SuppressWarnings("try") // The changes are there to be closed.
  public List<String> runWith(String script, String... settings) {
    try (Changes unused = change(settings)) {
      return run(script);
    }
  }

  /** Runs a query in a real task, where Hive would make do with a fetch task. */
  public List<String> runInTask(String query) {
    return runWith(query, "hive.fetch.task.conversion=none/more");
  }

  private String causesLoggedFrom(long offset) throws IOException {
    try (InputStream text = Files.newInputStream(log)) {
      text.skipNBytes(offset);
      return new String(text.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith("Caused by: "))
          .distinct()
          .collect(joining("\n", "The task failed.\n", ""));
    }
  }

  /** The error of a script that must fail. */
  public String errorOf(Runnable script) {
    try {
      script.run();
    } catch (Failure e) {
      return e.reason;
    }
    throw new AssertionError("It did not fail");
  }

  public String errorOf(String script) {
    return errorOf(() -> run(script));
  }

  /** Runs one of the scripts that the processor put into a jar. */
  public void runScript(Path jar, String name) {
    run(Jars.text(jar, "META-INF/hivefn/" + name).replace("${hivevar:jar}", jar.toString()));
  }

  public void register(Path jar) {
    runScript(jar, kind.isSpark() ? "register-spark.sql" : "register.sql");
  }

  /** Writes a file where the engine can reach it, outside its working directory. */
  public Path write(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names of the files that the engine holds open, deleted ones too. Linux only. */
  public List<String> openFiles() throws IOException {
    List<String> names = new ArrayList<>();
    for (File descriptor : new File("/proc/" + process.pid() + "/fd").listFiles()) {
      try {
        names.add(Files.readSymbolicLink(descriptor.toPath()).toString());
      } catch (NoSuchFileException closedSince) {
        // It is not open.
      }
    }
    return names;
  }

  public String log() {
    return Project.read(log);
  }

  @Override
  public void close() throws IOException {
    statements.close();
    process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
    Folders.delete(folder);
  }
}
