package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Folders;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The main class of an engine's own JVM. It reads serialized {@link Request}s from standard input,
 * and answers each with an array of {@link Column}s, a List for each row, and an {@link Outcome}.
 * The start gets an outcome too. It ends when standard input does, so it cannot outlive its caller.
 */
public final class EngineMain implements Results {
  /** The streams keep each object until they are reset. */
  private static final int ROWS_BETWEEN_RESETS = 100;

  private final ObjectOutputStream answers =
      new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

  /** Hive keeps its session in the thread, and the main one must go on reading. */
  private final ExecutorService worker = Executors.newSingleThreadExecutor();

  private volatile @Nullable Backend backend;
  private volatile boolean isBusy;
  private long rows;

  private interface Work {
    void run() throws Exception;
  }

  private EngineMain() throws IOException {}

  /** The arguments are the engine, its folder, its log, and the folder for relative paths. */
  public static void main(String[] arguments) throws Exception {
    System.setErr(
        new PrintStream(System.err, true, "UTF-8") {
          /** Hive 1.1 would, after each SET. */
          @Override
          public void close() {}
        });
    System.setOut(System.err);
    Path folder = Paths.get(arguments[1]);
    // Hadoop resolves relative paths against this, while Tez's files stay in the real directory.
    System.setProperty("user.dir", arguments[3]);
    EngineMain main = new EngineMain();
    try {
      main.serve(Engine.valueOf(arguments[0]), folder, Paths.get(arguments[2]), System.in);
    } catch (EOFException callerHasGone) {
      main.stop();
    } catch (Throwable e) {
      e.printStackTrace(System.err);
    } finally {
      exit(folder);
    }
  }

  private void serve(Engine engine, Path folder, Path log, InputStream input)
      throws IOException, ClassNotFoundException {
    ObjectInputStream requests = new ObjectInputStream(input);
    Map<String, String> settings = new HashMap<>();
    ((Map<?, ?>) requests.readObject())
        .forEach((key, value) -> settings.put((String) key, (String) value));
    submit(() -> backend = Backend.start(engine, folder, log, settings));
    while (true) {
      Request request = (Request) requests.readObject();
      submit(() -> request.run(requireNonNull(backend), this));
    }
  }

  private void submit(Work work) {
    isBusy = true;
    worker.execute(
        () -> {
          Throwable failure = null;
          try {
            work.run();
          } catch (Throwable e) {
            e.printStackTrace(System.err);
            failure = e;
          }
          isBusy = false;
          send(new Outcome(failure), true);
        });
  }

  @Override
  public void columns(List<Column> columns) {
    send(columns.toArray(new Column[0]), false);
  }

  @Override
  public void row(List<@Nullable Object> values) {
    send(new ArrayList<>(values), ++rows % ROWS_BETWEEN_RESETS == 0);
  }

  private void send(Object message, boolean flushes) {
    try {
      answers.writeObject(message);
      if (flushes) {
        answers.reset();
        answers.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** In good order if it is idle, so that what it has started on a cluster ends too. */
  private void stop() throws InterruptedException {
    Backend running = backend;
    if (running == null || isBusy) {
      worker.shutdownNow();
      worker.awaitTermination(2, TimeUnit.SECONDS); // Or it would write into the deleted folder.
      return;
    }
    try {
      worker
          .submit(
              () -> {
                running.close();
                return running;
              })
          .get(10, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      e.printStackTrace(System.err);
    }
  }

  /** A caller that was killed cannot delete the folder. Engines' shutdown hooks may hang. */
  private static void exit(Path folder) {
    try {
      Folders.delete(folder);
    } catch (IOException | UncheckedIOException e) {
      e.printStackTrace(System.err);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
