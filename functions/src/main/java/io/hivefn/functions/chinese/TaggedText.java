package io.hivefn.functions.chinese;

import java.util.List;
import org.ansj.domain.Term;
import org.ansj.domain.TermNatures;
import org.ansj.library.DATDictionary;

/** A text's words, with what is known about each. */
final class TaggedText {
  /** For emoji, and for characters that Ansj does not know. */
  static final String NO_PART_OF_SPEECH = "x";

  private static final String ANSJ_UNKNOWN_TAG = "null";

  private final FoldedText text;
  private final UserWords dictionary;
  private final List<Span> words;

  // By offset: what Ansj said of the term that starts there. A Term would hold on to its graph.
  private final int[] termEnds;
  private final String[] termTags;
  private final TermNatures[] termCounts;

  TaggedText(FoldedText text, UserWords dictionary, AnsjMode mode) {
    this.text = text;
    this.dictionary = dictionary;
    termEnds = new int[text.length()];
    termTags = new String[text.length()];
    termCounts = new TermNatures[text.length()];
    words = AnsjCut.words(text, dictionary, mode, this::remember);
  }

  private void remember(Span place, Term term) {
    termEnds[place.start] = place.end;
    termTags[place.start] = term.getNatureStr();
    termCounts[place.start] = term.termNatures();
  }

  List<Span> words() {
    return words;
  }

  /** The user's tag, else Ansj's, else one that goes by the kind of characters. */
  String tag(Span word) {
    String userTag = dictionary.tagOf(text, word);
    if (userTag != null) {
      return userTag;
    }
    if (text.isPunctuation(word)) {
      return "w";
    }
    String ansjTag = isTerm(word) ? termTags[word.start] : corpusCounts(word).nature.natureStr;
    if (!ansjTag.equals(ANSJ_UNKNOWN_TAG)) {
      return ansjTag;
    }
    CharacterKind first = text.kindAt(word.start);
    if (first != CharacterKind.LETTER && first != CharacterKind.DIGIT) {
      return NO_PART_OF_SPEECH;
    }
    return text.spelling(word).codePoints().allMatch(Character::isDigit) ? "m" : "en";
  }

  /** How often the word occurs in Ansj's corpus, in the form that its keyword scoring reads. */
  TermNatures corpusCounts(Span word) {
    return isTerm(word)
        ? termCounts[word.start]
        : DATDictionary.getItem(text.simplified(word)).termNatures;
  }

  private boolean isTerm(Span word) {
    return termEnds[word.start] == word.end;
  }
}
