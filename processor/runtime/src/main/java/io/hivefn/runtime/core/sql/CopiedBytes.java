package io.hivefn.runtime.core.sql;

import org.jspecify.annotations.Nullable;

/**
 * Strings or binaries that were copied out of a batch, and can be searched without a conversion.
 * Without that, a query with {@code List<String>.contains} takes a quarter longer.
 */
public final class CopiedBytes extends Source {
  private final byte[] bytes;

  /** Where each value starts, and where the last one ends. */
  private final int[] starts;

  /**
   * Copies some of the values that three arrays point to. The buffer of an empty one may be null.
   */
  public CopiedBytes(byte[][] buffers, int[] offsets, int[] lengths, int first, int count) {
    starts = new int[count + 1];
    for (int i = 0; i < count; i++) {
      starts[i + 1] = Math.addExact(starts[i], lengths[first + i]);
    }
    bytes = new byte[starts[count]];
    for (int i = 0; i < count; i++) {
      if (lengths[first + i] > 0) {
        System.arraycopy(
            buffers[first + i], offsets[first + i], bytes, starts[i], lengths[first + i]);
      }
    }
  }

  @Override
  public boolean isNull(int at) {
    return false;
  }

  @Override
  public <T> @Nullable T getBytes(int at, BytesForm<T> form) {
    int start = starts[at];
    return form.convert(bytes, start, starts[at + 1] - start);
  }

  public boolean holds(int at, byte[] wanted) {
    int start = starts[at];
    int left = starts[at + 1] - start;
    if (left != wanted.length) {
      return false;
    }
    // From the end, since keys often start alike.
    while (left > 0 && bytes[start + left - 1] == wanted[left - 1]) {
      left--;
    }
    return left == 0;
  }
}
