package io.hivefn.runtime.prepared;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.common.Closeables;
import io.hivefn.runtime.common.ValueException;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The most recently used results of a loader. Each is closed on leaving. */
final class LoadedValues<T> implements Closeable {
  private final int capacity;
  private final Map<Object, Loaded<T>> values = new LinkedHashMap<>(16, 0.75f, true);
  private @Nullable Object selectedKey;
  private @Nullable T selected;
  private boolean willBeClosed;

  LoadedValues(int capacity) {
    this.capacity = capacity;
  }

  /** Makes the key's value the {@link #selected} one; false if there is none yet. */
  boolean select(Object key) {
    if (Objects.equals(key, selectedKey)) {
      return true;
    }
    Loaded<T> found = values.get(key);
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
  void add(Object key, Loaded<T> loaded, Scope scope) {
    willBeClosed = willBeClosed || scope.closeWhenDone(this, loaded.value instanceof AutoCloseable);
    values.put(key, loaded);
    selectedKey = key;
    selected = loaded.value;
    if (values.size() > capacity) {
      try {
        removeEldest();
      } catch (IOException e) {
        throw new ValueException(String.valueOf(e.getMessage()), e.getCause());
      }
    }
  }

  private void removeEldest() throws IOException {
    requireNonNull(values.remove(values.keySet().iterator().next())).close();
  }

  @Override
  public void close() throws IOException {
    willBeClosed = false;
    selectedKey = null;
    selected = null;
    Closeables.closeAll(Collections.<Closeable>nCopies(values.size(), this::removeEldest));
  }
}
