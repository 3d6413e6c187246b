package io.hivefn.runtime.column;

/** Holds the bytes of slices. Small ones share their arrays, of which no part is written twice. */
final class BytesCopies {
  // Small, since a slice that is kept keeps its neighbours.
  private static final int SHARED_BYTES = 1024;
  private static final int SHARED_VALUES = 128;

  private byte[] bytes = {};
  private int[] starts = {0};
  private int count;

  /** The slice of the values that are added next, which have this size in all. */
  <T> Slice<T> reserve(BytesForm<T> form, int values, int size) {
    if (values >= starts.length - count || size > bytes.length - starts[count]) {
      bytes = new byte[Math.max(size, SHARED_BYTES)];
      starts = new int[Math.max(values, SHARED_VALUES) + 1];
      count = 0;
    }
    return new BytesSlice<>(form, bytes, starts, count, values);
  }

  /** ORC leaves the buffer of an empty string null. */
  void add(byte[] buffer, int start, int length) {
    int at = starts[count];
    if (length > 0) {
      System.arraycopy(buffer, start, bytes, at, length);
    }
    starts[++count] = at + length;
  }
}
