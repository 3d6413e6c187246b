package io.hivefn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.SqlText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads statements at a terminal, with line editing and history. */
final class Prompt {
  private static final Pattern QUIT = Pattern.compile("(?i)\\s*!?(quit|exit)\\s*;?\\s*");

  private static final Pattern HELP = Pattern.compile("(?i)\\s*!?help\\s*;?\\s*");

  private static final String HELP_TEXT =
      """
      End each SQL statement with a semicolon. Tab completes the names of functions and tables.

        SHOW FUNCTIONS LIKE 'json%';     lists functions
        DESC FUNCTION EXTENDED name;     explains one, with examples
        source FILE                      runs a script
        quit                             leaves, and deletes all tables; so does Ctrl-D

      To load a file of your own:

        CREATE TABLE t (id int, name string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
        LOAD DATA LOCAL INPATH 'my.csv' INTO TABLE t;
      """;

  private Prompt() {}

  static void run(Scripts scripts, Path history) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).encoding(UTF_8).build()) {
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(new StatementParser())
              .completer(
                  (unused, line, candidates) ->
                      scripts
                          .names()
                          .forEach(
                              name ->
                                  candidates.add(
                                      new Candidate(name, name, null, null, null, null, false))))
              .option(LineReader.Option.CASE_INSENSITIVE, true)
              .variable(LineReader.HISTORY_FILE, history)
              .variable(LineReader.SECONDARY_PROMPT_PATTERN, "      > ")
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true) // In SQL, ! and \ are text.
              .build();
      terminal
          .writer()
          .println("End each statement with a semicolon. Type help for more, or quit to leave.");
      for (String input = read(reader); !QUIT.matcher(input).matches(); input = read(reader)) {
        if (HELP.matcher(input).matches()) {
          terminal.writer().print(HELP_TEXT);
        } else {
          scripts.run(input);
        }
      }
    }
  }

  private static String read(LineReader reader) {
    try {
      return reader.readLine("hivefn> ");
    } catch (UserInterruptException cancelled) {
      return "";
    } catch (EndOfFileException end) {
      return "quit";
    }
  }

  /** Asks for more lines until a statement ends, so that history holds whole statements. */
  private static final class StatementParser extends DefaultParser {
    @Override
    public boolean isDelimiterChar(CharSequence line, int at) {
      return !Character.isJavaIdentifierPart(line.charAt(at));
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE
          && !SqlText.isComplete(line)
          && Stream.of(QUIT, HELP, Scripts.SOURCE)
              .noneMatch(word -> word.matcher(line.strip()).matches())) {
        throw new EOFError(-1, -1, "The statement has no semicolon yet");
      }
      return super.parse(line, cursor, context);
    }
  }
}
