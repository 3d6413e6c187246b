package io.hivefn.functions.chinese;

/** A word and its part of speech. */
public final class TaggedWord {
  public final String word;
  public final String pos;

  public TaggedWord(String word, String pos) {
    this.word = word;
    this.pos = pos;
  }
}
