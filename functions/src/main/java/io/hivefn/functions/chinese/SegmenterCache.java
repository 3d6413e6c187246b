package io.hivefn.functions.chinese;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

/**
 * Keeps the segmenters between queries, until the session ends or the JVM wants their memory. Ansj
 * and IK hold their dictionaries in statics, and HiveServer2 never lets go of a session's classes.
 */
final class SegmenterCache {
  private static volatile Reference<Segmenters> kept = new WeakReference<>(null);

  /** Finds the copy that a running query still holds, after {@link #kept} has let go of it. */
  private static Reference<Segmenters> alive = kept;

  private SegmenterCache() {}

  static Segmenters get() {
    Segmenters segmenters = kept.get();
    return segmenters != null ? segmenters : keep();
  }

  private static synchronized Segmenters keep() {
    Segmenters segmenters = alive.get();
    if (segmenters == null) {
      segmenters = new SegmenterLoader(SegmenterCache.class.getClassLoader()).segmenters();
      alive = new WeakReference<>(segmenters);
    }
    if (kept.get() == null) {
      kept = SessionWatch.referenceForThisSession(segmenters);
    }
    return segmenters;
  }
}
