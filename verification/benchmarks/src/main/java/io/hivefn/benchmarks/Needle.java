package io.hivefn.benchmarks;

import java.util.Arrays;

/** Bytes to search for. Any match covers one of the pairs of bytes that the search steps on. */
final class Needle {
  private final byte[] bytes;
  private final boolean[] pairs = new boolean[1 << 12];

  Needle(byte[] bytes) {
    if (bytes.length < 2) {
      throw new IllegalArgumentException("give at least two bytes");
    }
    this.bytes = bytes;
    for (int i = 0; i + 1 < bytes.length; i++) {
      pairs[hash(bytes, i)] = true;
    }
  }

  private static int hash(byte[] text, int at) {
    return ((text[at] << 6) ^ text[at + 1]) & 0xFFF;
  }

  boolean isIn(byte[] text, int length) {
    int step = bytes.length - 1;
    for (int at = step - 1; at + 1 < length; at += step) {
      if (pairs[hash(text, at)]) {
        for (int start = at - step + 1; start <= at && start + step < length; start++) {
          if (text[start] == bytes[0]
              && Arrays.equals(text, start, start + bytes.length, bytes, 0, bytes.length)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
