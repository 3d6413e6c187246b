package io.hivefn.runtime.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;

/** An array of strings whose Writables are reused from row to row. */
final class TextList {
  final List<Text> current = new ArrayList<>();
  private final List<Text> spare = new ArrayList<>();

  /** Returns false unless every element is a String. */
  boolean refill(List<?> strings) {
    current.clear();
    for (int i = 0; i < strings.size(); i++) {
      Object string = strings.get(i);
      if (!(string instanceof String)) {
        return false;
      }
      if (i == spare.size()) {
        spare.add(new Text());
      }
      byte[] bytes = ((String) string).getBytes(UTF_8);
      spare.get(i).set(bytes, 0, bytes.length);
      current.add(spare.get(i));
    }
    return true;
  }
}
