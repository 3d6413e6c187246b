package io.hivefn.testkit;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.Map;
import org.apache.hadoop.hive.ql.io.IOContext;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hive.service.cli.HiveSQLException;

/**
 * Hive notes in a static field that a task's reader has failed. A cluster gives that JVM up. Here
 * the note would stay, and every later task would drop its rows and report success.
 */
final class ReaderFailures {
  private ReaderFailures() {}

  static void forget() {
    IOContextMap.clear();
  }

  /** A task of an earlier statement can outlast it, and fail during the next. */
  static void requireNone() throws HiveSQLException {
    if (contexts().values().stream().anyMatch(context -> ((IOContext) context).getIOExceptions())) {
      throw new HiveSQLException(
          "A task failed to read its input, so rows may be missing. Run the statement again.");
    }
  }

  private static Map<?, ?> contexts() {
    try {
      Field contexts = IOContextMap.class.getDeclaredField("globalMap");
      contexts.setAccessible(true);
      return (Map<?, ?>) requireNonNull(contexts.get(null));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The test kit needs the Hive that it brings", e);
    }
  }
}
