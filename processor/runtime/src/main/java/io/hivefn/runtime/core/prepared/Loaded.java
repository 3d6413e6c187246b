package io.hivefn.runtime.core.prepared;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a loader gave, and how to be done with it. */
final class Loaded<T> implements Closeable {
  final @Nullable T value;
  private final Closeable release;

  Loaded(@Nullable T value, Closeable release) {
    this.value = value;
    this.release = release;
  }

  /** A value that nobody else has, and that is closed with this if it can be. */
  static <T> Loaded<T> owned(@Nullable T value) {
    return new Loaded<>(
        value,
        () -> {
          if (value instanceof AutoCloseable) {
            try {
              ((AutoCloseable) value).close();
            } catch (Exception e) {
              throw new IOException("closing a prepared value threw " + e, e);
            }
          }
        });
  }

  @Override
  public void close() throws IOException {
    release.close();
  }
}
