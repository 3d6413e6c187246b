package io.hivefn.testkit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement failed. The message is the root cause in one line, even that of a failed task. */
public final class StatementException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final Pattern FUNCTION_FAILURE =
      Pattern.compile("(?m)HiveException: (\\w+ failed: .*)$");
  private static final Pattern CAUSED_BY = Pattern.compile("(?m)^Caused by: (.*)$");
  private static final Pattern NOISE =
      Pattern.compile(
          "^(?:Error while \\w+ statement: |FAILED: |org\\.apache\\.[\\w.$]+Exception: |java\\.io\\.IOException: )+");

  private final String sql;

  StatementException(String sql, Throwable failure) {
    super(rootCause(failure), failure);
    this.sql = sql;
  }

  /** The statement that failed. */
  public String sql() {
    return sql;
  }

  /** The line that says most about what an engine threw. */
  public static String rootCause(Throwable failure) {
    // Tez flattens a task's stack trace into a message, so the text is all there is to go by.
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    String line = lastMatch(FUNCTION_FAILURE, trace.toString());
    String message = String.valueOf(failure.getMessage()).trim();
    if (line.isEmpty()
        && !message.startsWith("Error while compiling statement: FAILED: SemanticException")
        && !message.startsWith("Error while compiling statement: FAILED: ParseException")) {
      line = lastMatch(CAUSED_BY, trace.toString());
    }
    return NOISE.matcher(line.isEmpty() ? message.split("\\R", 2)[0] : line).replaceFirst("");
  }

  private static String lastMatch(Pattern pattern, String text) {
    String last = "";
    for (Matcher matcher = pattern.matcher(text); matcher.find(); ) {
      last = matcher.group(1);
    }
    return last;
  }
}
