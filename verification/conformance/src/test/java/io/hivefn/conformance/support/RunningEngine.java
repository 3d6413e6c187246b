package io.hivefn.conformance.support;

import io.hivefn.conformance.runner.SparkProbe;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.SqlText;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Statement;
import io.hivefn.testkit.session.Printer;
import io.hivefn.testkit.session.Session;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A session of the test kit, with what the suite's cases need around it. */
public final class RunningEngine implements AutoCloseable {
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

  public final Engine kind;
  private final Session session;
  private final Path log;

  RunningEngine(Session session, Path log) {
    this.kind = session.engine;
    this.session = session;
    this.log = log;
  }

  /** Runs a script, and gives the rows of all its statements. */
  public List<String> run(String script) {
    return SqlText.statements(script).stream().flatMap(sql -> send(sql).stream()).toList();
  }

  /**
   * Passes text on as it is. {@code !connect USER} opens a new session, and {@link SparkProbe} has
   * the other commands.
   */
  public List<String> send(String sql) {
    if (sql.startsWith("!connect")) {
      session.reconnect(sql.substring("!connect".length()).trim());
      return List.of();
    }
    return ask(
        sql.startsWith("!")
            ? SparkProbe.of(sql)
            : new Statement(sql, Statement.Mode.COLLECT, Map.of()));
  }

  /** The printed rows of some work in the engine's JVM, which is ended if that hangs. */
  public List<String> ask(Request request) {
    CompletableFuture<Void> watchdog =
        CompletableFuture.runAsync(
            this::abandon, CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES));
    try {
      List<String> rows = new ArrayList<>();
      session.send(request, row -> rows.add(String.join("\t", Printer.cellsOf(row))));
      return rows;
    } catch (StatementException e) {
      throw new Failure(e.sql(), e.getMessage());
    } finally {
      watchdog.cancel(false);
    }
  }

  private void abandon() {
    try {
      close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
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
      Files.createDirectories(session.folder.resolve(name).getParent());
      return Files.writeString(session.folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names of the files that the engine holds open, deleted ones too. Linux only. */
  public List<String> openFiles() throws IOException {
    String pid = ask((backend, rows) -> rows.row(List.of(ProcessHandle.current().pid()))).get(0);
    List<String> names = new ArrayList<>();
    for (File descriptor : new File("/proc/" + pid + "/fd").listFiles()) {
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
    session.close();
  }
}
