package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.WordLists.NO_WORDS;
import static io.hivefn.functions.chinese.WordLists.dictionary;
import static io.hivefn.functions.chinese.WordLists.stopWords;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Every mode of both functions, so that one test can cover them all. */
enum Segmenter {
  DIC,
  TO,
  BASE,
  INDEX,
  NLP,
  SMART,
  MAX_WORD;

  private static final StopWords UNUSED = unusedStopWords();

  boolean isIk() {
    return this == SMART || this == MAX_WORD;
  }

  List<String> cut(String text) {
    return cut(text, NO_WORDS);
  }

  List<String> cut(String text, UserDictionary dictionary) {
    return cut(text, false, dictionary, UNUSED);
  }

  List<String> cutWithout(StopWords stopWords, String text) {
    return cut(text, true, NO_WORDS, stopWords);
  }

  private List<String> cut(
      String text, boolean filter, UserDictionary dictionary, StopWords stopWords) {
    return isIk()
        ? ChineseText.ikSeg(text, filter, dictionary, stopWords, IkMode.valueOf(name()))
        : ChineseText.ansjSeg(text, filter, dictionary, stopWords, AnsjMode.valueOf(name()));
  }

  /** Holds common words, so that filtering without being asked would show. */
  private static StopWords unusedStopWords() {
    try {
      return stopWords("我\n的\n是");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
