package io.hivefn.functions.chinese;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.nlpcn.commons.lang.tire.domain.SmartForest;

/** The words that filter_stop leaves out. */
final class StopList implements StopWords {
  private static final String BUILT_IN_FILE = "stop-words.txt";

  private final SmartForest<Boolean> entries = new SmartForest<>(0.9);

  /** That list takes all punctuation with it, and has single words only: 考试不过 keeps its 不. */
  private final boolean isBuiltIn;

  private StopList(InputStream file, boolean isBuiltIn) throws IOException {
    this.isBuiltIn = isBuiltIn;
    WordListFile.forEachEntry(file, this::add);
  }

  static StopList builtIn() throws IOException {
    try (InputStream file = StopList.class.getResourceAsStream(BUILT_IN_FILE)) {
      if (file == null) {
        throw new FileNotFoundException("the jar lacks its built-in " + BUILT_IN_FILE);
      }
      return new StopList(file, /* isBuiltIn= */ true);
    }
  }

  static StopList read(InputStream file) throws IOException {
    return new StopList(file, /* isBuiltIn= */ false);
  }

  private void add(WordListEntry entry) {
    if ("nature".equalsIgnoreCase(entry.tag) || "regex".equalsIgnoreCase(entry.tag)) {
      throw WordListFile.badLine(
          entry.lineNumber,
          "is an Ansj nature or regex rule, which is not supported; list the words themselves");
    }
    entries.add(entry.word.replace('’', '\''), true);
  }

  /** The words, which are in reading order, without those that are an entry or lie within one. */
  List<Span> filter(FoldedText text, List<Span> words) {
    String letters = text.simplified().replace('’', '\'');
    List<Span> kept = new ArrayList<>(words.size());
    int phraseEnd = 0;
    for (int i = 0; i < words.size(); i++) {
      Span word = words.get(i);
      boolean isEntry = isBuiltIn && text.isPunctuation(word);
      SmartForest<Boolean> node = entries;
      for (int at = word.start;
          node != null && at < (isBuiltIn ? word.end : letters.length());
          at++) {
        if (letters.charAt(at) == ' ' && letters.startsWith(" ", at + 1)) {
          continue;
        }
        node = node.getBranch(letters.charAt(at));
        if (node != null && node.getParam() != null) {
          isEntry |= at + 1 == word.end;
          phraseEnd =
              at + 1 > word.end && endsPhrase(words, i, at + 1)
                  ? Math.max(phraseEnd, at + 1)
                  : phraseEnd;
        }
      }
      if (!isEntry && word.end > phraseEnd) {
        kept.add(word);
      }
    }
    return kept;
  }

  /**
   * Whether a match from one word's start ends with a later word or between words. Where words
   * overlap, one that covers it all makes it a word, which leaves its parts alone.
   */
  private static boolean endsPhrase(List<Span> words, int first, int end) {
    int start = words.get(first).start;
    for (int i = first - 1; i >= 0 && words.get(i).start == start; i--) {
      if (words.get(i).end >= end) {
        return false;
      }
    }
    boolean splitsWord = false;
    for (int i = first + 1; i < words.size() && words.get(i).start < end; i++) {
      if (words.get(i).end == end) {
        return true;
      }
      splitsWord |= words.get(i).end > end;
    }
    return !splitsWord;
  }
}
