package io.hivefn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.EmbeddedHive;
import io.hivefn.testkit.StatementException;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code ./hivefn} command. The script of that name sets the properties read here. */
@Command(
    name = "hivefn",
    description = {
      "Runs SQL on an embedded Hive that has the shipped library and your own functions.",
      "With no SQL it opens a prompt, or reads a script from standard input."
    })
public final class Main implements Callable<Integer> {
  private final Path caller = Path.of(System.getProperty("hivefn.caller"));
  private final Path build = Path.of(System.getProperty("hivefn.build"));
  private final Path work = Path.of(System.getProperty("java.io.tmpdir"));
  private final PrintStream out =
      new PrintStream(
          new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
  private final PrintStream err =
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

  @Parameters(
      paramLabel = "FILE",
      description = "A .java file to compile, a .jar to add, or a .sql script to run.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "-e", paramLabel = "SQL", description = "Statements to run after the scripts.")
  private List<String> inline = new ArrayList<>();

  @Option(
      names = "--hivevar",
      paramLabel = "NAME=VALUE",
      description = "Sets $${hivevar:NAME} for the SQL.")
  private Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--log",
      paramLabel = "FILE",
      description = "Hive's log; by default testkit/cli/target/hive.log.")
  private Path log = build.resolve("hive.log");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private Main() {}

  public static void main(String[] arguments) {
    // Hive leaves threads running.
    System.exit(new CommandLine(new Main()).setExpandAtFiles(false).execute(arguments));
  }

  @Override
  public Integer call() {
    try {
      Inputs inputs = new Inputs(caller, files);
      Path tools = build.resolve("tools");
      // Read now, so that a bad jar is refused before Hive takes its time to start.
      Map<Path, Catalog> jars = new LinkedHashMap<>();
      Path library = tools.resolve("hivefn-functions.jar");
      jars.put(library, Catalog.of(library));
      for (Path jar : inputs.jars()) {
        jars.put(jar, Catalog.of(jar));
      }
      List<String> scripts = new ArrayList<>(inputs.readScripts());
      scripts.addAll(inline);
      Optional<Path> compiled =
          new SourceCompiler(tools, work, err).compile(inputs.sources(), inputs.jars());
      return run(jars, compiled, scripts);
    } catch (Refusal e) {
      err.println("Error: " + e.getMessage());
    } catch (IOException | RuntimeException | Error e) {
      err.println("Error: " + (e.getClass() == IOException.class ? e.getMessage() : e));
      logTrace(e);
    }
    return 2;
  }

  private void logTrace(Throwable failure) {
    try (PrintStream file =
        new PrintStream(new FileOutputStream(caller.resolve(log).toFile(), true), false, UTF_8)) {
      failure.printStackTrace(file);
    } catch (IOException e) {
      err.println("Cannot write the log: " + e.getMessage());
    }
  }

  private int run(Map<Path, Catalog> jars, Optional<Path> compiled, List<String> scripts)
      throws IOException {
    err.println("Starting Hive; its log is " + caller.resolve(log));
    // Standard output carries results and nothing else, whatever Hive or a function prints.
    System.setOut(err);
    // Hadoop resolves relative paths against this, while Tez's files stay in the real directory.
    System.setProperty("user.dir", caller.toString());
    Path folder = Files.createDirectory(work.resolve("hive"));
    try (EmbeddedHive hive = EmbeddedHive.start(folder, caller.resolve(log), Map.of())) {
      Session session =
          new Session(hive, caller, work, out, err, Boolean.getBoolean("hivefn.stdout.terminal"));
      variables.forEach((name, value) -> hive.lines("SET hivevar:" + name + "=" + value));
      for (Map.Entry<Path, Catalog> jar : jars.entrySet()) {
        session.addJar(jar.getKey(), jar.getValue());
      }
      if (compiled.isPresent()) {
        session.addCompiledJar(compiled.get());
      }
      if (!scripts.isEmpty()) {
        return scripts.stream().allMatch(session::run) ? 0 : 1;
      }
      if (!Boolean.getBoolean("hivefn.stdin.terminal")) {
        return session.run(Inputs.decode(System.in.readAllBytes(), "Standard input")) ? 0 : 1;
      }
      Prompt.run(session, build.resolve("history"));
      return 0;
    } catch (StatementException e) {
      throw new Refusal(e.getMessage() + " (in " + e.sql() + ")", e);
    } catch (IllegalStateException e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
  }
}
