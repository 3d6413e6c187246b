package io.hivefn.runtime.codec;

import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads text that is mostly the same from row to row, such as a regex, without converting it anew.
 * The values must be immutable.
 */
final class Repeated<T> implements ValueReader<T> {
  private final ValueReader<T> reader;
  private final Text last = new Text();
  private @Nullable T lastValue;

  Repeated(ValueReader<T> reader) {
    this.reader = reader;
  }

  @Override
  public @Nullable T read(Object raw) {
    if (!(raw instanceof Text)) {
      return reader.read(raw);
    }
    if (lastValue == null || !areEqual((Text) raw, last)) {
      lastValue = reader.read(raw);
      last.set((Text) raw);
    }
    return lastValue;
  }

  /** Text.equals goes through a general comparator, which is slow to start on short text. */
  static boolean areEqual(Text left, Text right) {
    int length = left.getLength();
    if (length != right.getLength()) {
      return false;
    }
    byte[] given = left.getBytes();
    byte[] known = right.getBytes();
    for (int i = 0; i < length; i++) {
      if (given[i] != known[i]) {
        return false;
      }
    }
    return true;
  }
}
