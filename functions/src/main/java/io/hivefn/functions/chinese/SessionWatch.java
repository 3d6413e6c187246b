package io.hivefn.functions.chinese;

import java.io.Closeable;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;

/**
 * Makes soft references that are also cleared when the session that added this jar ends. Left to
 * the collector, those of ended sessions would keep the heap full and the server pausing.
 */
final class SessionWatch {
  static final long POLL_MILLIS = 1000;

  private SessionWatch() {}

  static <T> SoftReference<T> referenceForThisSession(T value) {
    ReferenceQueue<T> collected = new ReferenceQueue<>();
    SoftReference<T> reference = new SoftReference<>(value, collected);
    ClassLoader loader = SessionWatch.class.getClassLoader();
    if (loader instanceof Closeable && !loader.equals(ClassLoader.getSystemClassLoader())) {
      Thread watcher = new Thread(() -> watch(reference, collected), "hivefn segmenters");
      watcher.setDaemon(true);
      watcher.setContextClassLoader(null);
      watcher.start();
    }
    return reference;
  }

  private static void watch(SoftReference<?> reference, ReferenceQueue<?> collected) {
    try {
      boolean wanted = true;
      while (wanted) {
        wanted = collected.remove(POLL_MILLIS) == null && isSessionOpen();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      reference.clear();
    }
  }

  /**
   * Hive tells no function that a session has ended, but closes its loader, which finds no more.
   */
  private static boolean isSessionOpen() {
    return SessionWatch.class.getResource("SessionWatch.class") != null;
  }
}
