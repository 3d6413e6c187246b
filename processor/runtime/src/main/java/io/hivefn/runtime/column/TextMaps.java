package io.hivefn.runtime.column;

import io.hivefn.runtime.common.EncodedMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps from strings to strings, whose decoding would cost more than most methods. */
public final class TextMaps {
  private TextMaps() {}

  /** The map of a range of rows; null if a key or a value in it is NULL. */
  public static @Nullable Map<String, String> read(
      BytesColumnReader<?> keys, BytesColumnReader<?> values, int start, int length) {
    int size = 0;
    for (int row = start; row < start + length; row++) {
      if (keys.isNull(row) || values.isNull(row)) {
        return null;
      }
      size += keys.lengthOf(row) + values.lengthOf(row);
    }
    byte[] bytes = new byte[size];
    int[] starts = new int[2 * length + 1];
    for (int i = 0; i < length; i++) {
      starts[2 * i + 1] = keys.copy(start + i, bytes, starts[2 * i]);
      starts[2 * i + 2] = values.copy(start + i, bytes, starts[2 * i + 1]);
    }
    return new EncodedMap(bytes, starts);
  }
}
