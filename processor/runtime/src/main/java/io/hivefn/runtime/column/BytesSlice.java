package io.hivefn.runtime.column;

/** Strings or binaries, which can be searched without a conversion. */
final class BytesSlice<T> extends Slice<T> {
  private final BytesForm<T> form;
  private final byte[] bytes;

  /** From the offset on, where each value starts, and where the last one ends. */
  private final int[] starts;

  private final int offset;

  BytesSlice(BytesForm<T> form, byte[] bytes, int[] starts, int offset, int size) {
    super(size);
    this.offset = offset;
    this.form = form;
    this.bytes = bytes;
    this.starts = starts;
  }

  @Override
  protected T convert(int index) {
    int start = starts[offset + index];
    return form.convert(bytes, start, starts[offset + index + 1] - start);
  }

  @Override
  public int find(Object value, int first, int step) {
    byte[] wanted = form.onlyBytesOf(value);
    if (wanted == null) {
      return super.find(value, first, step);
    }
    for (int index = first; index >= 0 && index < size(); index += step) {
      if (isAt(wanted, offset + index)) {
        return index;
      }
    }
    return -1;
  }

  private boolean isAt(byte[] wanted, int index) {
    int start = starts[index];
    int left = starts[index + 1] - start;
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
