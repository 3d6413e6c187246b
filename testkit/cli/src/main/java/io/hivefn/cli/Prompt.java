package io.hivefn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.SqlText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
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

  private Prompt() {}

  static void run(Session session, Path history) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).encoding(UTF_8).build()) {
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(new StatementParser())
              .variable(LineReader.HISTORY_FILE, history)
              .variable(LineReader.SECONDARY_PROMPT_PATTERN, "      > ")
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true) // In SQL, ! and \ are text.
              .build();
      terminal.writer().println("End each statement with a semicolon. Leave with quit or Ctrl-D.");
      for (String input = read(reader); !QUIT.matcher(input).matches(); input = read(reader)) {
        session.run(input);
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
    public ParsedLine parse(String line, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE
          && !SqlText.isComplete(line)
          && !QUIT.matcher(line).matches()) {
        throw new EOFError(-1, -1, "The statement has no semicolon yet");
      }
      return super.parse(line, cursor, context);
    }
  }
}
