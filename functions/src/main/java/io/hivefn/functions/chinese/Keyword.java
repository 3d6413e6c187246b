package io.hivefn.functions.chinese;

/** A word and how telling it is of its text. */
public final class Keyword {
  /** The keyword. */
  public final String word;

  /** How telling it is. */
  public final double score;

  public Keyword(String word, double score) {
    this.word = word;
    this.score = score;
  }
}
