package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.hive.ql.io.IOContext;

/**
 * Hive notes in a static field that a task's reader has failed. A cluster gives that JVM up. Here
 * the note would stay, and every later task would drop its rows and report success.
 */
final class ReaderFailures {
  private ReaderFailures() {}

  static void forget() throws ReflectiveOperationException {
    contexts().clear();
  }

  /** A task of an earlier statement can outlast it, and fail during the next. */
  static void requireNone() throws IOException, ReflectiveOperationException {
    if (contexts().values().stream().anyMatch(context -> ((IOContext) context).getIOExceptions())) {
      throw new IOException(
          "A task failed to read its input, so rows may be missing. Run the statement again.");
    }
  }

  private static Map<?, ?> contexts() throws ReflectiveOperationException {
    boolean isHive1 = IOContext.class.getResource("IOContextMap.class") == null;
    return (Map<?, ?>)
        requireNonNull(
            Reflection.field(
                    isHive1 ? IOContext.class : Class.forName(IOContext.class.getName() + "Map"),
                    isHive1 ? "inputNameIOContextMap" : "globalMap")
                .get(null));
  }
}
