package io.hivefn.runtime.core.host;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Closes several things, all of them even if one fails. */
public final class Closeables {
  private Closeables() {}

  /**
   * Throws one failure, with the others suppressed in it. An unchecked one goes first, since Hive
   * only logs an IOException.
   */
  public static void closeAll(Iterable<? extends Closeable> all) throws IOException {
    List<Throwable> failures = new ArrayList<>();
    for (Closeable each : all) {
      try {
        each.close();
      } catch (IOException | RuntimeException | Error e) {
        failures.add(e);
      }
    }
    failures.sort(Comparator.comparing(failure -> failure instanceof IOException));
    if (!failures.isEmpty()) {
      Throwable first = failures.get(0);
      failures.stream().filter(other -> other != first).forEach(first::addSuppressed);
      throw Undeclared.rethrow(first);
    }
  }
}
