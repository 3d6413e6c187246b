package io.hivefn.runtime.prepared;

import io.hivefn.runtime.common.Closeables;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.Tasks;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The most recently used results of a loader. One that is AutoCloseable is closed on leaving. */
final class LoadedValues<T> implements Closeable {
  private final int capacity;
  private final Map<Object, @Nullable T> values = new LinkedHashMap<>(16, 0.75f, true);
  private @Nullable Object selectedKey;
  private @Nullable T selected;
  private boolean closesWithTask;

  LoadedValues(int capacity) {
    this.capacity = capacity;
  }

  /** Makes the key's value the {@link #selected} one; false if there is none yet. */
  boolean select(Object key) {
    if (Objects.equals(key, selectedKey)) {
      return true;
    }
    if (!values.containsKey(key)) {
      return false;
    }
    selectedKey = key;
    selected = values.get(key);
    return true;
  }

  @Nullable T selected() {
    return selected;
  }

  /** Adds a value and selects it. */
  void add(Object key, @Nullable T value) {
    closesWithTask = closesWithTask || Tasks.closeAtEnd(this);
    values.put(key, value);
    selectedKey = key;
    selected = value;
    if (values.size() > capacity) {
      try {
        removeEldest();
      } catch (IOException e) {
        throw new ValueException(String.valueOf(e.getMessage()), e.getCause());
      }
    }
  }

  private void removeEldest() throws IOException {
    T eldest = values.remove(values.keySet().iterator().next());
    if (eldest instanceof AutoCloseable) {
      try {
        ((AutoCloseable) eldest).close();
      } catch (Exception e) {
        throw new IOException("closing a prepared value threw " + e, e);
      }
    }
  }

  @Override
  public void close() throws IOException {
    closesWithTask = false;
    selectedKey = null;
    selected = null;
    Closeables.closeAll(Collections.<Closeable>nCopies(values.size(), this::removeEldest));
  }
}
