package io.hivefn.runtime.core.prepared;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.host.Closeables;
import io.hivefn.runtime.core.sql.ValueException;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The most recently used results of a loader. Each is closed on leaving. */
final class LoadedValues<T> implements Closeable {
  private static final int RECENT = 16;

  /** A join with a table of rules cycles through many patterns or formats. */
  private static final int OLDER = 1024;

  private final boolean keepsOlder;
  private final Map<Object, Loaded<T>> recent = new LinkedHashMap<>(16, 0.75f, true);

  /** None needs closing, so the collector may take them all if they turn out to be large. */
  private SoftReference<Map<Object, Loaded<T>>> older = new SoftReference<>(null);

  private @Nullable Object selectedKey;
  private @Nullable T selected;
  private boolean willBeClosed;

  /** The flag tells whether values are likely to be small, so that many can stay. */
  LoadedValues(boolean keepsOlder) {
    this.keepsOlder = keepsOlder;
  }

  /** Makes the key's value the {@link #selected} one; false if there is none yet. */
  boolean select(Object key) {
    if (Objects.equals(key, selectedKey)) {
      return true;
    }
    // Where there are older ones, they are most.
    Map<Object, Loaded<T>> others = older.get();
    Loaded<T> found = others == null ? null : others.get(key);
    found = found != null ? found : recent.get(key);
    if (found != null) {
      selectedKey = key;
      selected = found.value;
    }
    return found != null;
  }

  @Nullable T selected() {
    return selected;
  }

  /** Adds a value and selects it. */
  void add(Object key, Loaded<T> loaded, CallContext context) {
    willBeClosed = willBeClosed || context.closeWhenDone(this, loaded.needsClosing);
    recent.put(key, loaded);
    selectedKey = key;
    selected = loaded.value;
    try {
      if (recent.size() > RECENT) {
        retireEldest();
      }
    } catch (IOException e) {
      throw new ValueException(String.valueOf(e.getMessage()), e.getCause());
    }
  }

  private void retireEldest() throws IOException {
    Object key = recent.keySet().iterator().next();
    Loaded<T> eldest = requireNonNull(recent.remove(key));
    if (!keepsOlder || eldest.needsClosing) {
      eldest.close();
      return;
    }
    Map<Object, Loaded<T>> others = older.get();
    if (others == null) {
      others = new LinkedHashMap<>();
      older = new SoftReference<>(others);
    }
    others.put(key, eldest);
    if (others.size() > OLDER) {
      requireNonNull(others.remove(others.keySet().iterator().next())).close();
    }
  }

  @Override
  public void close() throws IOException {
    List<Loaded<T>> all = new ArrayList<>(recent.values());
    Optional.ofNullable(older.get()).ifPresent(others -> all.addAll(others.values()));
    recent.clear();
    older.clear();
    willBeClosed = false;
    selectedKey = null;
    selected = null;
    Closeables.closeAll(all);
  }
}
