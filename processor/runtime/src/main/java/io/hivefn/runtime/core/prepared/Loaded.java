package io.hivefn.runtime.core.prepared;

import io.hivefn.runtime.core.host.Closeables;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a loader gave, and how to be done with it. */
final class Loaded<T> implements Closeable {
  final @Nullable T value;
  private final Closeable release;

  /** Whether it must be closed even where no task ends. */
  final boolean needsClosing;

  Loaded(@Nullable T value, Closeable release) {
    this(value, release, value instanceof AutoCloseable);
  }

  private Loaded(@Nullable T value, Closeable release, boolean needsClosing) {
    this.needsClosing = needsClosing;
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

  /** The same, which then closes what it was made from. */
  Loaded<T> before(Loaded<?> origin) {
    return new Loaded<>(value, () -> Closeables.closeAll(Arrays.asList(this, origin)), true);
  }

  @Override
  public void close() throws IOException {
    release.close();
  }
}
