package io.hivefn.cli;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.EmbeddedHive;
import io.hivefn.testkit.SqlText;
import io.hivefn.testkit.StatementException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/** Runs statements and shows their results and errors. */
final class Session {
  private static final Pattern RESOURCE_COMMAND =
      Pattern.compile("(?is)((?:add|delete)\\s+(?:file|jar|archive)s?)\\s+(.*)");

  private final EmbeddedHive hive;
  private final Path work;
  private final PrintStream out;
  private final PrintStream err;
  private final boolean asTable;
  private final Set<String> builtIns;

  /**
   * A link to the user's directory. ADD splits at white space, and this path has none of theirs.
   */
  private final Path here;

  Session(
      EmbeddedHive hive, Path caller, Path work, PrintStream out, PrintStream err, boolean asTable)
      throws IOException {
    this.hive = hive;
    this.work = work;
    this.out = out;
    this.err = err;
    this.asTable = asTable;
    builtIns = new HashSet<>(hive.lines("SHOW FUNCTIONS"));
    this.here = Files.createSymbolicLink(work.resolve("here"), caller);
  }

  /**
   * Adds a jar and registers its functions, whichever address its own scripts name. It hides no
   * built-in.
   */
  void addJar(Path jar) throws IOException {
    try (JarFile opened = new JarFile(jar.toFile())) {
      if (opened.size() == 0) {
        throw new ZipException("it is empty");
      }
    } catch (ZipException e) {
      throw new Refusal(jar + " is not a jar: " + e.getMessage(), e);
    }
    Path link = Files.createTempFile(work, "added", ".jar");
    Files.delete(link);
    hive.lines("ADD JAR " + Files.createSymbolicLink(link, jar));
    for (Catalog catalog : Catalog.in(jar)) {
      catalog.registrationsBeside(builtIns).forEach(hive::lines);
    }
  }

  /**
   * Adds the jar that was just compiled, and runs its {@code register.sql}, and that of its
   * overrides.
   */
  void addCompiledJar(Path jar) throws IOException {
    hive.lines("ADD JAR " + jar);
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Path script = files.getPath("META-INF/hivefn/register.sql");
      if (!Files.exists(script)) {
        err.println("The Java files have no @HiveFunction method.");
        return;
      }
      for (Path each : List.of(script, script.resolveSibling("overrides/register.sql"))) {
        if (Files.exists(each)) {
          SqlText.statements(Files.readString(each)).forEach(hive::lines);
        }
      }
    }
  }

  /** Runs a script up to its first failure; true if there was none. */
  boolean run(String script) {
    for (String statement : SqlText.statements(script)) {
      TablePrinter table = new TablePrinter(out);
      try {
        hive.execute(
            withResourcesResolved(statement),
            asTable ? table : row -> out.print(String.join("\t", row) + "\n"));
        table.finish();
      } catch (StatementException e) {
        out.flush();
        String oneLine = statement.replaceAll("\\s+", " ");
        err.println("Error: " + e.getMessage());
        err.println(
            "In: " + (oneLine.length() > 200 ? oneLine.substring(0, 200) + "..." : oneLine));
        return false;
      }
      out.flush();
    }
    return true;
  }

  private String withResourcesResolved(String statement) {
    Matcher command = RESOURCE_COMMAND.matcher(statement);
    if (!command.matches()) {
      return statement;
    }
    return Arrays.stream(command.group(2).split("\\s+"))
        .map(path -> path.contains(":") ? path : here.resolve(path).toString())
        .collect(joining(" ", command.group(1) + " ", ""));
  }
}
