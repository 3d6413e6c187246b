package io.hivefn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Functions;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code ./hivefn} command. The script of that name sets the properties read here. */
@Command(
    name = "hivefn",
    description = {
      "Runs SQL on a Hive or a Spark that has the shipped library and your own functions.",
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
      names = "--engine",
      paramLabel = "NAME",
      description = "Such as hive-3.1 or spark-3.5; by default an embedded Hive 4.0.")
  private String engineName = Engine.HIVE_4_0.toString();

  @Mixin private Comparisons comparisons = new Comparisons();

  @Option(
      names = "--log",
      paramLabel = "FILE",
      description = "The engine's log; by default testkit/cli/target/hive.log.")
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
      Engine engine = engine();
      comparisons.check();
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
          new SourceCompiler(tools, work, err).compile(inputs.sources(), inputs.jars(), engine);
      return run(engine, jars, compiled, scripts);
    } catch (Refusal e) {
      err.println("Error: " + e.getMessage());
    } catch (IOException | RuntimeException | Error e) {
      err.println("Error: " + (e.getClass() == IOException.class ? e.getMessage() : e));
      logTrace(e);
    }
    return 2;
  }

  private Engine engine() {
    try {
      return Engine.named(engineName);
    } catch (IllegalArgumentException e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
  }

  private void logTrace(Throwable failure) {
    try (PrintStream file =
        new PrintStream(new FileOutputStream(caller.resolve(log).toFile(), true), false, UTF_8)) {
      failure.printStackTrace(file);
    } catch (IOException e) {
      err.println("Cannot write the log: " + e.getMessage());
    }
  }

  private int run(
      Engine engine, Map<Path, Catalog> jars, Optional<Path> compiled, List<String> texts)
      throws IOException {
    String name = engine == Engine.HIVE_4_0 ? "Hive" : engine.toString();
    err.println("Starting " + name + "; its log is " + caller.resolve(log));
    // Standard output carries results and nothing else, whatever Hive or a function prints.
    System.setOut(err);
    // Hadoop resolves relative paths against this, while Tez's files stay in the real directory.
    System.setProperty("user.dir", caller.toString());
    Launch launch = new Launch(engine, caller.resolve(log)).from(caller);
    if (comparisons.areWanted()) {
      launch.flags("-XX:TieredStopAtLevel=4"); // For times that mean something.
    }
    try (Session session = launch.start()) {
      Scripts scripts =
          new Scripts(session, caller, out, err, Boolean.getBoolean("hivefn.stdout.terminal"));
      variables.forEach((key, value) -> session.lines("SET hivevar:" + key + "=" + value));
      Functions functions = register(session, jars, compiled);
      if (comparisons.areWanted()) {
        return texts.stream().allMatch(scripts::run) ? comparisons.run(functions, out, err) : 2;
      }
      if (!texts.isEmpty()) {
        return texts.stream().allMatch(scripts::run) ? 0 : 1;
      }
      if (!Boolean.getBoolean("hivefn.stdin.terminal")) {
        return scripts.run(Inputs.decode(System.in.readAllBytes(), "Standard input")) ? 0 : 1;
      }
      Prompt.run(scripts, build.resolve("history"));
      return 0;
    } catch (StatementException e) {
      throw new Refusal(e.getMessage() + " (in " + e.sql() + ")", e);
    } catch (IllegalStateException e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
  }

  /** Only sources are taken to mean it when they override a built-in. */
  private Functions register(Session session, Map<Path, Catalog> jars, Optional<Path> compiled)
      throws IOException {
    Functions functions = new Functions(session);
    for (Map.Entry<Path, Catalog> jar : jars.entrySet()) {
      functions.add(jar.getKey());
      functions.register(jar.getValue(), false);
    }
    if (compiled.isPresent()) {
      Catalog catalog = Catalog.of(compiled.get());
      if (catalog.names().isEmpty()) {
        err.println("The Java files have no @HiveFunction method.");
      }
      functions.add(compiled.get());
      functions.register(catalog, true);
    }
    return functions;
  }
}
