package io.hivefn.runtime.type;

import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads text that is mostly the same from row to row, such as a regex, without decoding it anew.
 */
public final class RepeatedText implements ValueReader<String> {
  private final PrimitiveReader reader;
  private final Text last = new Text();
  private @Nullable String lastDecoded;

  public RepeatedText(ObjectInspector inspector) {
    reader = new PrimitiveReader(inspector);
  }

  @Override
  public @Nullable String read(Object raw) {
    if (!(raw instanceof Text)) {
      return reader.asString(raw);
    }
    if (lastDecoded == null || !isLast((Text) raw)) {
      lastDecoded = reader.asString(raw);
      last.set((Text) raw);
    }
    return lastDecoded;
  }

  /** Text.equals goes through a general comparator, which is slow to start on short text. */
  private boolean isLast(Text text) {
    int length = text.getLength();
    if (length != last.getLength()) {
      return false;
    }
    byte[] given = text.getBytes();
    byte[] known = last.getBytes();
    for (int i = 0; i < length; i++) {
      if (given[i] != known[i]) {
        return false;
      }
    }
    return true;
  }
}
