package io.hivefn.runtime.common;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A map of strings that holds its own copy of their bytes, and decodes only what is asked for. */
public final class EncodedMap extends UnhashedMap<String, String> {
  private final byte[] bytes;

  /** Where each key and its value start, by turns, and where the last one ends. */
  private final int[] starts;

  public EncodedMap(byte[] bytes, int[] starts) {
    this.bytes = bytes;
    this.starts = starts;
  }

  private String text(int index) {
    return new String(bytes, starts[index], starts[index + 1] - starts[index], UTF_8);
  }

  @Override
  int count() {
    return starts.length / 2;
  }

  @Override
  String keyAt(int entry) {
    return text(2 * entry);
  }

  @Override
  String valueAt(int entry) {
    return text(2 * entry + 1);
  }

  @Override
  int lastEntryOf(Object key) {
    byte[] wanted = ((String) key).getBytes(UTF_8);
    int entry = count() - 1;
    while (entry >= 0 && !isAt(wanted, 2 * entry)) {
      entry--;
    }
    return entry;
  }

  @Override
  boolean canFind(Object key) {
    return key instanceof String && hasOneEncoding((String) key);
  }

  /**
   * Any bytes that are not UTF-8 decode to the replacement character, and half of a pair has no
   * bytes.
   */
  private static boolean hasOneEncoding(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= Character.MIN_SURROGATE) {
        return false;
      }
    }
    return true;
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
