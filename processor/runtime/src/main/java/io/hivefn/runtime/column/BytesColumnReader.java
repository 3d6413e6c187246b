package io.hivefn.runtime.column;

import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** Reads what a vector holds as bytes. */
public abstract class BytesColumnReader<T> extends ColumnReader<T> {
  private static final byte[] EMPTY = {};

  private final boolean immutable;
  private byte[][] buffers = {};
  private int[] starts = {0};
  private int[] lengths = {};
  private @Nullable T repeated;

  /** An immutable value that repeats is made only once. */
  protected BytesColumnReader(boolean immutable) {
    this.immutable = immutable;
  }

  protected abstract T convert(byte[] buffer, int start, int length);

  @Override
  protected final void setVector(ColumnVector vector) {
    BytesColumnVector bytes = (BytesColumnVector) vector;
    buffers = bytes.vector;
    starts = bytes.start;
    lengths = bytes.length;
    repeated = null;
  }

  @Override
  public final T get(int row) {
    if (repeated != null) {
      return repeated;
    }
    int index = repeating ? 0 : row;
    byte[] buffer = buffers[index]; // ORC leaves that of an empty string null.
    T value = convert(buffer == null ? EMPTY : buffer, starts[index], lengths[index]);
    if (repeating && immutable) {
      repeated = value;
    }
    return value;
  }

  @Override
  public final boolean isPlain() {
    return true;
  }

  public final int lengthOf(int row) {
    return lengths[repeating ? 0 : row];
  }

  /** Copies a row's bytes, and tells where they end. */
  public final int copy(int row, byte[] target, int at) {
    int index = repeating ? 0 : row;
    if (lengths[index] > 0) {
      System.arraycopy(buffers[index], starts[index], target, at, lengths[index]);
    }
    return at + lengths[index];
  }
}
