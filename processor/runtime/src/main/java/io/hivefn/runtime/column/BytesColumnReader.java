package io.hivefn.runtime.column;

import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** Reads what a vector holds as bytes. */
public final class BytesColumnReader<T> extends ColumnReader<T> {
  private static final byte[] EMPTY = {};

  private final BytesForm<T> form;
  private final boolean immutable;
  private final BytesSlicer<T> slicer;
  private BytesColumnVector bytes = new BytesColumnVector(0);
  private byte[][] buffers = {};
  private int[] starts = {0};
  private int[] lengths = {};
  private @Nullable T repeated;

  /** An immutable value that repeats is made only once. */
  public BytesColumnReader(BytesForm<T> form, boolean immutable) {
    this.form = form;
    slicer = new BytesSlicer<>(form);
    this.immutable = immutable;
  }

  @Override
  protected void setVector(ColumnVector vector) {
    bytes = (BytesColumnVector) vector;
    slicer.forget();
    buffers = bytes.vector;
    starts = bytes.start;
    lengths = bytes.length;
    repeated = null;
  }

  @Override
  public T get(int row) {
    if (repeated != null) {
      return repeated;
    }
    int index = repeating ? 0 : row;
    byte[] buffer = buffers[index]; // ORC leaves that of an empty string null.
    T value = form.convert(buffer == null ? EMPTY : buffer, starts[index], lengths[index]);
    if (repeating && immutable) {
      repeated = value;
    }
    return value;
  }

  @Override
  public boolean isPlain() {
    return true;
  }

  @Override
  public @Nullable Slice<T> slice(int start, int length) {
    return repeating ? null : slicer.slice(bytes, start, length);
  }
}
