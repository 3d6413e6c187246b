package io.hivefn.functions.chinese;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.nlpcn.commons.lang.tire.domain.SmartForest;

/** Characters and phrases with what each stands for. It is thread-safe once it is filled. */
final class PhraseTable<V> {
  /** Takes one stretch of a text; the value is null for a character that is not in the table. */
  interface Sink<V> {
    void accept(int start, int end, @Nullable V value);
  }

  private final SmartForest<V> root = new SmartForest<>(0.9);

  /**
   * By a hash of their first two chars. Few places start a phrase, and the search for one is slow.
   */
  private final BitSet phraseStarts = new BitSet();

  private static int startOf(String text, int at) {
    int pair = (text.charAt(at) << 16) | text.charAt(at + 1);
    return (pair * 0x9E3779B9) >>> 13;
  }

  private boolean mayStartPhrase(String text, int at) {
    return at + 1 < text.length() && phraseStarts.get(startOf(text, at));
  }

  void put(String phrase, V value) {
    if (phrase.length() > 1) {
      phraseStarts.set(startOf(phrase, 0));
    }
    root.add(phrase, value);
  }

  /** Goes through a text, taking the longest entry at each place. */
  void scan(String text, Sink<V> sink) {
    for (int start = 0; start < text.length(); ) {
      int end = start + Character.charCount(text.codePointAt(start));
      V value = null;
      SmartForest<V> node = root;
      int limit = mayStartPhrase(text, start) ? text.length() : start + 1;
      for (int at = start; at < limit && node != null; at++) {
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
