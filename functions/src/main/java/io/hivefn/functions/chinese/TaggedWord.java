package io.hivefn.functions.chinese;

/** A word and its part of speech. */
public final class TaggedWord {
  /** The word, in lower case. */
  public final String word;

  /** Its part of speech. */
  public final String pos;

  public TaggedWord(String word, String pos) {
    this.word = word;
    this.pos = pos;
  }
}
