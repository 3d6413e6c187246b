package io.hivefn.testkit.session;

import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** An engine cannot be started, or has ended. */
public final class EngineException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private EngineException(String message) {
    super(message);
  }

  /** Its message names the log, which gets the details. */
  static EngineException of(Engine engine, String problem, Path log, @Nullable Throwable cause) {
    EngineException failure =
        new EngineException(
            engine + " " + problem.replaceFirst("[.\\s]+$", "") + ". The log is " + log);
    try (PrintStream out =
        new PrintStream(Files.newOutputStream(log, StandardOpenOption.APPEND), true, "UTF-8")) {
      out.println(failure.getMessage());
      if (cause != null) {
        cause.printStackTrace(out);
      }
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
    return failure;
  }
}
