package io.hivefn.runtime.core.prepared;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The prepared values that all calls in this JVM share, each for as long as one of them uses it.
 */
final class SharedValues {
  /** Runs a loader. */
  interface Loading<T> {
    @Nullable T load() throws Throwable;
  }

  /** Weak, since a call outside a task never gives back a value that need not be closed. */
  private static final Map<Object, WeakReference<Share<?>>> SHARES = new WeakHashMap<>();

  private SharedValues() {}

  /**
   * The key's value. One thread loads it while the others wait; if it fails, the next one tries.
   */
  static <T> Loaded<T> lease(Object key, Loading<T> loading) throws Throwable {
    Share<T> share = join(key);
    try {
      return new Loaded<>(share.value(loading), share::leave);
    } catch (Throwable e) {
      share.leave();
      throw e;
    }
  }

  @SuppressWarnings("unchecked") // The key names the loader, and so the type.
  private static <T> Share<T> join(Object key) {
    synchronized (SHARES) {
      WeakReference<Share<?>> known = SHARES.get(key);
      Share<?> share = known == null ? null : known.get();
      if (share == null) {
        share = new Share<>(key);
        SHARES.remove(key); // Or the map would keep the earlier key, which nothing holds.
        SHARES.put(key, new WeakReference<>(share));
      }
      share.users++;
      return (Share<T>) share;
    }
  }

  private static final class Share<T> {
    private final Object key;

    /** Guarded by the map. */
    private int users;

    private volatile @Nullable Loaded<T> loaded;

    Share(Object key) {
      this.key = key;
    }

    synchronized @Nullable T value(Loading<T> loading) throws Throwable {
      if (loaded == null) {
        loaded = Loaded.owned(loading.load());
      }
      return loaded.value;
    }

    void leave() throws IOException {
      synchronized (SHARES) {
        if (--users > 0) {
          return;
        }
        SHARES.remove(key);
      }
      if (loaded != null) {
        loaded.close();
      }
    }
  }
}
