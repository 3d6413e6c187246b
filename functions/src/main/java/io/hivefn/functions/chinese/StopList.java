package io.hivefn.functions.chinese;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;

/** The words that filter_stop leaves out. */
final class StopList implements StopWords {
  private static final String BUILT_IN_FILE = "stop-words.txt";

  private final Set<String> words = new HashSet<>();
  private final boolean includesAllPunctuation;

  private StopList(InputStream file, boolean includesAllPunctuation) throws IOException {
    this.includesAllPunctuation = includesAllPunctuation;
    WordListFile.forEachEntry(file, this::add);
  }

  static StopList builtIn() throws IOException {
    try (InputStream file = StopList.class.getResourceAsStream(BUILT_IN_FILE)) {
      if (file == null) {
        throw new FileNotFoundException("the jar lacks its built-in " + BUILT_IN_FILE);
      }
      return new StopList(file, /* includesAllPunctuation= */ true);
    }
  }

  static StopList read(InputStream file) throws IOException {
    return new StopList(file, /* includesAllPunctuation= */ false);
  }

  private void add(WordListEntry entry) {
    if ("nature".equalsIgnoreCase(entry.tag) || "regex".equalsIgnoreCase(entry.tag)) {
      throw WordListFile.badLine(
          entry.lineNumber,
          "is an Ansj nature or regex rule, which is not supported; list the words themselves");
    }
    words.add(entry.word);
  }

  boolean contains(FoldedText text, Span word) {
    return words.contains(text.simplified(word))
        || (includesAllPunctuation && text.isPunctuation(word));
  }
}
