package io.hivefn.functions.chinese;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nlpcn.commons.lang.tire.domain.Forest;
import org.nlpcn.commons.lang.tire.domain.SmartForest;

/** A user's own words. It never changes once read, and no library keeps a reference to it. */
final class UserWords implements UserDictionary {
  static final String DEFAULT_TAG = "userDefine";

  /** Ansj reads a word's first two parameters. It would keep any tag there for the JVM's life. */
  private static final int USER_TAG_PARAMETER = 2;

  private final Forest forest = new Forest();

  private UserWords() {}

  static UserWords empty() {
    return new UserWords();
  }

  static UserWords read(InputStream file) throws IOException {
    UserWords dictionary = new UserWords();
    WordListFile.forEachEntry(file, dictionary::add);
    return dictionary;
  }

  private void add(WordListEntry entry) {
    String tag = entry.tag == null ? DEFAULT_TAG : entry.tag;
    forest.add(entry.word, new String[] {DEFAULT_TAG, Integer.toString(entry.frequency), tag});
  }

  Forest forest() {
    return forest;
  }

  /** The word's tag, or null if it is not in this dictionary. */
  @Nullable String tagOf(FoldedText text, Span word) {
    SmartForest<String[]> node = forest.getBranch(text.simplified(word));
    return node == null || node.getParam() == null ? null : node.getParam()[USER_TAG_PARAMETER];
  }

  /** A quick test that spares most offsets a search. */
  boolean mayHaveWordAt(FoldedText text, int start) {
    return forest.getBranch(text.simplified().charAt(start)) != null;
  }

  /** The words that start at an offset, shortest first. */
  List<Span> wordsAt(FoldedText text, int start) {
    List<Span> words = new ArrayList<>();
    SmartForest<String[]> node = forest;
    for (int at = start; at < text.length() && node != null; at++) {
      node = node.getBranch(text.simplified().charAt(at));
      if (node != null && node.getParam() != null) {
        words.add(new Span(start, at + 1));
      }
    }
    return words;
  }

  /** Every word within a part of the text, except those inside a run of letters or digits. */
  List<Span> wordsIn(FoldedText text, Span part) {
    List<Span> words = new ArrayList<>();
    for (int start = part.start; start < part.end; start++) {
      if (!mayHaveWordAt(text, start)) {
        continue;
      }
      for (Span word : wordsAt(text, start)) {
        if (word.end <= part.end && text.hasCleanEnds(word)) {
          words.add(word);
        }
      }
    }
    return words;
  }
}
