package io.hivefn.runtime.common;

import java.io.Closeable;
import java.io.IOException;

/** Closes several things, all of them even if one fails. */
public final class Closeables {
  private Closeables() {}

  /** Throws the first failure, with the later ones suppressed in it. */
  public static void closeAll(Iterable<? extends Closeable> all) throws IOException {
    IOException first = null;
    for (Closeable each : all) {
      try {
        each.close();
      } catch (IOException e) {
        if (first == null) {
          first = e;
        } else {
          first.addSuppressed(e);
        }
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
