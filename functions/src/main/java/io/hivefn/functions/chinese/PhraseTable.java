package io.hivefn.functions.chinese;

import org.jspecify.annotations.Nullable;
import org.nlpcn.commons.lang.tire.domain.SmartForest;

/** Characters and phrases with what each stands for. It is thread-safe once it is filled. */
final class PhraseTable<V> {
  /** Takes one stretch of a text; the value is null for a character that is not in the table. */
  interface Sink<V> {
    void accept(int start, int end, @Nullable V value);
  }

  private final SmartForest<V> root = new SmartForest<>(0.9);

  void put(String phrase, V value) {
    root.add(phrase, value);
  }

  /** Goes through a text, taking the longest entry at each place. */
  void scan(String text, Sink<V> sink) {
    for (int start = 0; start < text.length(); ) {
      int end = start + Character.charCount(text.codePointAt(start));
      V value = null;
      SmartForest<V> node = root;
      for (int at = start; at < text.length() && node != null; at++) {
        node = node.getBranch(text.charAt(at));
        if (node != null && node.getParam() != null) {
          end = at + 1;
          value = node.getParam();
        }
      }
      sink.accept(start, end, value);
      start = end;
    }
  }
}
