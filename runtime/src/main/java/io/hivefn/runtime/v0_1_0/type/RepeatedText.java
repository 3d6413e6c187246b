package io.hivefn.runtime.v0_1_0.type;

import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads text that is mostly the same from row to row, such as a regex, without decoding it anew.
 */
final class RepeatedText implements ValueReader<String> {
  private final PrimitiveReader reader;
  private final Text last = new Text();
  private @Nullable String lastDecoded;

  private RepeatedText(ObjectInspector inspector) {
    reader = new PrimitiveReader(inspector);
  }

  static ValueReader<String> reader(ObjectInspector inspector) {
    return new RepeatedText(inspector);
  }

  @Override
  public @Nullable String read(Object raw) {
    if (!(raw instanceof Text)) {
      return reader.asString(raw);
    }
    if (lastDecoded == null || !last.equals(raw)) {
      lastDecoded = reader.asString(raw);
      last.set((Text) raw);
    }
    return lastDecoded;
  }
}
