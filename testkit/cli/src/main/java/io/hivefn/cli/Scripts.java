package io.hivefn.cli;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.SqlText;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.session.EngineException;
import io.hivefn.testkit.session.Printer;
import io.hivefn.testkit.session.Session;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs statements and shows their results and errors. */
final class Scripts {
  private static final Pattern RESOURCE_COMMAND =
      Pattern.compile("(?is)((?:add|delete)\\s+(?:file|jar|archive)s?)\\s+(.*)");

  static final Pattern SOURCE = Pattern.compile("(?is)source\\s+(['\"]?)(.+)\\1");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:hivevar:)?([\\w.]+)}");

  private final Session session;
  private final Path caller;
  private final PrintStream out;
  private final PrintStream err;
  private final boolean asTable;

  /** The files that source is in the middle of. */
  private final Set<Path> running = new HashSet<>();

  /**
   * A link to the user's directory. ADD splits at white space, and this path has none of theirs.
   */
  private final Path here;

  Scripts(Session session, Path caller, PrintStream out, PrintStream err, boolean asTable)
      throws IOException {
    this.session = session;
    this.caller = caller;
    this.out = out;
    this.err = err;
    this.asTable = asTable;
    this.here = Files.createSymbolicLink(session.folder.resolve("here"), caller);
  }

  /** Runs a script up to its first failure; true if there was none. */
  boolean run(String script) {
    for (String statement : SqlText.statements(script)) {
      try {
        Matcher source = SOURCE.matcher(statement);
        if (!source.matches()) {
          execute(statement);
        } else if (!runFile(Path.of(withVariables(source.group(2))))) {
          return false;
        }
      } catch (EngineException e) {
        throw e;
      } catch (RuntimeException | IOException | LinkageError e) {
        out.flush();
        String oneLine = statement.replaceAll("\\s+", " ");
        err.println(
            "Error: "
                + (e instanceof StatementException || e instanceof Refusal ? e.getMessage() : e));
        err.println(
            "In: " + (oneLine.length() > 200 ? oneLine.substring(0, 200) + "..." : oneLine));
        return false;
      }
    }
    return true;
  }

  private void execute(String statement) {
    TablePrinter table = new TablePrinter(out);
    session.stream(
        withResourcesResolved(statement),
        asTable ? table : row -> out.print(String.join("\t", Printer.cellsOf(row)) + "\n"));
    table.finish();
    out.flush();
  }

  private boolean runFile(Path given) throws IOException {
    Path file = Inputs.readable(caller, given).toRealPath();
    if (!running.add(file)) {
      throw new Refusal(given + " runs itself.");
    }
    try {
      return run(Inputs.read(file));
    } finally {
      running.remove(file);
    }
  }

  /** The names of the functions, and of the current database's tables. */
  List<String> names() {
    return Stream.concat(
            session.lines("SHOW FUNCTIONS").stream(),
            session.lines("SHOW TABLES").stream()
                .map(line -> session.engine.isSpark() ? line.split("\t", -1)[1] : line))
        .toList();
  }

  /** For the paths that Hive does not see as they were typed. */
  private String withVariables(String text) {
    return VARIABLE
        .matcher(text)
        .replaceAll(
            variable -> {
              String[] setting =
                  String.join("", session.lines("SET hivevar:" + variable.group(1))).split("=", 2);
              return Matcher.quoteReplacement(setting.length == 2 ? setting[1] : variable.group());
            });
  }

  private String withResourcesResolved(String statement) {
    Matcher command = RESOURCE_COMMAND.matcher(statement);
    if (!command.matches()) {
      return statement;
    }
    return Arrays.stream(withVariables(command.group(2)).split("\\s+"))
        .map(path -> path.contains(":") ? path : here.resolve(path).toString())
        .collect(joining(" ", command.group(1) + " ", ""));
  }
}
