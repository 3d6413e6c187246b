package io.hivefn.functions.chinese;

/** A word that the segmenter does not know. */
final class NewWord {
  /** The word. */
  final String word;

  /** How often it stood in the texts, and not across other words. */
  final long count;

  /** How likely it is a word. It compares the words of one result only. */
  final double score;

  NewWord(String word, long count, double score) {
    this.word = word;
    this.count = count;
    this.score = score;
  }
}
