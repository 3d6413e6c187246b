package io.hivefn.functions.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;

/**
 * A table from the jar, which is slow to load. So it stays for the JVM's later tasks, unless memory
 * gets short.
 */
public final class KeptTable<T> {
  /** Reads the table from the jar. */
  public interface Loader<T> {
    T load() throws IOException;
  }

  private final Loader<T> loader;
  private volatile SoftReference<T> kept = new SoftReference<>(null);

  public KeptTable(Loader<T> loader) {
    this.loader = loader;
  }

  public T get() {
    T table = kept.get();
    return table != null ? table : load();
  }

  private synchronized T load() {
    T table = kept.get();
    if (table == null) {
      try {
        table = loader.load();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      kept = new SoftReference<>(table);
    }
    return table;
  }
}
