package io.hivefn.runtime.core.host;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/**
 * Closes what a call holds once the call has been garbage collected. Outside a task, no engine
 * tells a function that its query has ended. The thread runs only while something waits.
 */
public final class Reaper {
  private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();
  private static final Map<Reference<?>, Closeable> WAITING = new HashMap<>();

  private Reaper() {}

  /** The resource must not refer to its holder. */
  public static void closeAfter(Object holder, Closeable resource) {
    synchronized (WAITING) {
      if (WAITING.isEmpty()) {
        Thread thread = new Thread(Reaper::reap, "hivefn reaper");
        thread.setDaemon(true);
        thread.start();
      }
      WAITING.put(new WeakReference<>(holder, COLLECTED), resource);
    }
  }

  private static void reap() {
    for (boolean more = true; more; ) {
      try {
        Reference<?> collected = COLLECTED.remove();
        Closeable resource;
        synchronized (WAITING) {
          resource = requireNonNull(WAITING.remove(collected));
          more = !WAITING.isEmpty();
        }
        resource.close();
      } catch (Throwable e) {
        // No query is left to fail, and the others must still be closed.
        Thread.currentThread()
            .getUncaughtExceptionHandler()
            .uncaughtException(Thread.currentThread(), e);
      }
    }
  }
}
