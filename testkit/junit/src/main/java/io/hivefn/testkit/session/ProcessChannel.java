package io.hivefn.testkit.session;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.backend.Column;
import io.hivefn.testkit.backend.EngineMain;
import io.hivefn.testkit.backend.Outcome;
import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Results;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** An engine in a JVM of its own, whose main class is {@link EngineMain}. */
final class ProcessChannel implements Channel {
  private final Engine engine;
  private final Process process;
  private final Path log;
  private final ObjectOutputStream requests;
  private final ObjectInputStream answers;

  ProcessChannel(Engine engine, Process process, Path log, Map<String, String> settings) {
    this.engine = engine;
    this.process = process;
    this.log = log;
    Outcome start;
    try {
      requests = new ObjectOutputStream(process.getOutputStream());
      write(new HashMap<>(settings));
      answers = new ObjectInputStream(process.getInputStream());
      start = (Outcome) answers.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw ended("while it started", e);
    }
    if (start.reason != null) {
      close();
      throw EngineException.of(engine, "did not start: " + start.reason, log, null);
    }
  }

  private void write(Object message) throws IOException {
    requests.reset();
    requests.writeObject(message);
    requests.flush();
  }

  @Override
  public void send(Request request, Results results) {
    RuntimeException refused = null;
    Object message;
    try {
      write(request);
      // To the end whatever the receiver does, or the next request would get this one's rows.
      for (message = answers.readObject();
          !(message instanceof Outcome);
          message = answers.readObject()) {
        try {
          if (refused == null) {
            deliver(message, results);
          }
        } catch (RuntimeException e) {
          refused = e;
        }
      }
    } catch (IOException | ClassNotFoundException e) {
      throw ended("at: " + request, e);
    }
    if (refused != null) {
      throw refused;
    }
    Outcome outcome = (Outcome) message;
    if (outcome.reason != null) {
      Exception trace = new Exception("in the JVM of " + engine + ": " + outcome.trace);
      trace.setStackTrace(new StackTraceElement[0]);
      throw new StatementException(request.toString(), outcome.reason, trace);
    }
  }

  private static void deliver(Object message, Results results) {
    if (message instanceof List) {
      results.row(new ArrayList<>((List<?>) message));
    } else {
      results.columns(Arrays.asList((Column[]) message));
    }
  }

  private EngineException ended(String when, Exception cause) {
    close();
    String status = process.isAlive() ? "" : " with status " + process.exitValue();
    return EngineException.of(engine, "has ended" + status + " " + when, log, cause);
  }

  /** Any thread may call this, also while a request runs. */
  @Override
  public void close() {
    try {
      try {
        process.getOutputStream().close();
      } catch (IOException alreadyEnded) {
        process.destroy();
      }
      if (!process.waitFor(20, TimeUnit.SECONDS)) {
        process.destroyForcibly().waitFor();
      }
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
    }
  }
}
