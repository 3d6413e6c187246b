package io.hivefn.runtime.column;

import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.jspecify.annotations.Nullable;

/** Copies runs of a vector's rows. Small slices share arrays, which only ever fill up. */
final class BytesSlicer<T> {
  // Small, since a slice that is kept keeps its neighbours.
  private static final int SHARED_BYTES = 1024;
  private static final int SHARED_VALUES = 128;

  private static final int SHORT = 8;

  private final BytesForm<T> form;
  private byte[] bytes = {};
  private int[] starts = {0};
  private int count;

  private @Nullable Slice<T> last;
  private int lastRow;

  BytesSlicer(BytesForm<T> form) {
    this.form = form;
  }

  /** For when the vector holds another batch. */
  void forget() {
    last = null;
  }

  /** The vector must not be repeating. */
  Slice<T> slice(BytesColumnVector vector, int row, int length) {
    if (last == null || last.size() != length || !repeatsLast(vector, row, length)) {
      last = copy(vector, row, length);
      lastRow = row;
    }
    return last;
  }

  /**
   * Most maps have the keys of the row before, for which ORC points to one place in its dictionary.
   */
  private boolean repeatsLast(BytesColumnVector vector, int row, int length) {
    for (int i = 0; i < length; i++) {
      if (vector.start[row + i] != vector.start[lastRow + i]
          || vector.length[row + i] != vector.length[lastRow + i]
          || vector.vector[row + i] != vector.vector[lastRow + i]) {
        return false;
      }
    }
    return true;
  }

  private Slice<T> copy(BytesColumnVector vector, int row, int length) {
    int[] lengths = vector.length;
    long size = 0;
    for (int i = 0; i < length; i++) {
      size += lengths[row + i];
    }
    if (length >= starts.length - count || size > bytes.length - starts[count]) {
      bytes = new byte[Math.max(Math.toIntExact(size), SHARED_BYTES)];
      starts = new int[Math.max(length, SHARED_VALUES) + 1];
      count = 0;
    }
    int first = count;
    int end = starts[first];
    for (int i = 0; i < length; i++) {
      append(vector.vector[row + i], vector.start[row + i], lengths[row + i], end);
      end += lengths[row + i];
      starts[first + i + 1] = end;
    }
    count = first + length;
    return new BytesSlice<>(form, bytes, starts, first, length);
  }

  private void append(byte[] buffer, int start, int length, int at) {
    if (length == 0) {
      return; // ORC leaves the buffer of an empty string null.
    }
    // A fixed length is quicker to copy, and the next value overwrites what was too much.
    if (length <= SHORT && start <= buffer.length - SHORT && at <= bytes.length - SHORT) {
      System.arraycopy(buffer, start, bytes, at, SHORT);
    } else {
      System.arraycopy(buffer, start, bytes, at, length);
    }
  }
}
