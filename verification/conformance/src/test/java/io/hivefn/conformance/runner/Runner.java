package io.hivefn.conformance.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.testkit.StatementException;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The main class of an engine's JVM. It reads statements from standard input and answers each with
 * its rows, or with -1 and the error.
 */
public final class Runner {
  /** One engine's way to run a statement. */
  interface Backend {
    List<String> run(String sql) throws Exception;
  }

  private Runner() {}

  /** The arguments are the backend's name, then settings as key=value. */
  public static void main(String[] arguments) throws Exception {
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    DataInputStream in = new DataInputStream(System.in);
    System.setErr(
        new PrintStream(System.err, true, UTF_8) {
          /** Hive 1.1 would, after each SET. */
          @Override
          public void close() {}
        });
    System.setOut(System.err);
    // Even in the middle of a query that hangs.
    var unused =
        ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(1));
    Map<String, String> settings = new LinkedHashMap<>();
    Arrays.stream(arguments)
        .skip(1)
        .map(setting -> setting.split("=", 2))
        .forEach(pair -> settings.put(pair[0], pair[1]));
    try {
      serve(start(arguments[0], Path.of(System.getProperty("java.io.tmpdir")), settings), in, out);
    } catch (EOFException closed) {
      System.exit(0);
    } catch (Throwable e) {
      e.printStackTrace(System.err);
      System.exit(1);
    }
  }

  private static Backend start(String name, Path folder, Map<String, String> settings)
      throws Exception {
    return switch (name) {
      case "embedded" -> new EmbeddedBackend(folder, settings);
      case "jdbc" -> new JdbcBackend(folder, settings);
      case "driver" -> new DriverBackend(folder, settings);
      default -> new SparkBackend(folder, settings);
    };
  }

  private static void serve(Backend backend, DataInputStream in, DataOutputStream out)
      throws IOException {
    while (true) {
      String sql = read(in);
      try {
        List<String> rows = backend.run(sql);
        out.writeInt(rows.size());
        for (String row : rows) {
          write(out, row);
        }
      } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
        e.printStackTrace(System.err);
        out.writeInt(-1);
        write(
            out,
            e instanceof StatementException ? e.getMessage() : StatementException.rootCause(e));
      }
      out.flush();
    }
  }

  public static void write(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  public static String read(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), UTF_8);
  }
}
