package io.hivefn.functions.chinese;

/** A word of Ansj's dictionary, or else one character, as it stands in a text. */
public final class Token {
  /** White space, punctuation, or the text's start or end. */
  public static final Token BREAK = new Token("", "w", 0);

  final String text;

  /** Its commonest part of speech. */
  final String tag;

  /** How often Ansj's corpus, of about a million words, has it. */
  final int frequency;

  public Token(String text, String tag, int frequency) {
    this.text = text;
    this.tag = tag;
    this.frequency = frequency;
  }

  boolean isHan() {
    boolean isHan = !text.isEmpty();
    for (int at = 0; isHan && at < text.length(); at++) {
      isHan = CharacterKind.isCommonHan(text.charAt(at));
    }
    return isHan;
  }

  boolean isOneCharacter() {
    return text.length() == 1;
  }

  /** Whether its tag is of one of these classes. A tag that ends in g is for a part of words. */
  boolean is(String classes) {
    return classes.indexOf(tag.charAt(0)) >= 0 && !tag.endsWith("g");
  }
}
