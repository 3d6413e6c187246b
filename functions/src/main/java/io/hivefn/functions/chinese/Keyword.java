package io.hivefn.functions.chinese;

/** A word and how telling it is of its text. */
public final class Keyword {
  public final String word;
  public final double score;

  public Keyword(String word, double score) {
    this.word = word;
    this.score = score;
  }
}
