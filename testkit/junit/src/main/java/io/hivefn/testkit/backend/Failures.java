package io.hivefn.testkit.backend;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cause in what an engine throws. */
public final class Failures {
  private static final Pattern FUNCTION_FAILURE =
      Pattern.compile("(?m)(?:Hive|Runtime)Exception: (\\w+ failed: .*)$");

  /** Hive wraps any error in a window's call in one about "Windowing invocations". */
  private static final Pattern IN_WINDOW = Pattern.compile("(?m)^Underlying error: (.*)$");

  private static final Pattern REFUSAL =
      Pattern.compile("(?:Error while compiling statement: )?FAILED: (?:Semantic|Parse)Exception");
  private static final Pattern CAUSED_BY = Pattern.compile("(?m)^Caused by: (.*)$");
  private static final Pattern NOISE =
      Pattern.compile(
          "^(?:Error while \\w+ statement: |FAILED: |org\\.apache\\.[\\w.$]+Exception: |java\\.io\\.IOException: )+");

  private Failures() {}

  /** The line that says most. */
  public static String reasonOf(Throwable failure) {
    // Tez flattens a task's stack trace into a message, so the text is all there is to go by.
    String trace = traceOf(failure);
    String line = lastMatch(FUNCTION_FAILURE, trace);
    if (line.isEmpty()) {
      line = lastMatch(IN_WINDOW, trace);
    }
    String message = String.valueOf(failure.getMessage()).trim();
    if (line.isEmpty() && !REFUSAL.matcher(message).lookingAt()) {
      line = lastMatch(CAUSED_BY, trace);
    }
    return NOISE.matcher(line.isEmpty() ? message.split("\\R", 2)[0] : line).replaceFirst("");
  }

  static String traceOf(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }

  private static String lastMatch(Pattern pattern, String text) {
    String last = "";
    for (Matcher matcher = pattern.matcher(text); matcher.find(); ) {
      last = matcher.group(1);
    }
    return last;
  }
}
