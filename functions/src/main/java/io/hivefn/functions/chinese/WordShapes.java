package io.hivefn.functions.chinese;

import java.util.List;

/** Judges by their parts of speech whether tokens in a row are a word, or only a phrase. */
final class WordShapes {
  private static final String NUMERAL = "m";
  private static final String MEASURE_WORD = "q";
  private static final String PRONOUN_OR_PARTICLE = "ruy";

  /** Conjunctions, prepositions, adverbs, words of place, suffixes and cries. */
  private static final String GRAMMAR = "cpdfkeo";

  /** A character of this frequency is at home on its own, as 到 and 人 are. */
  private static final int COMMON = 150;

  /** One of this frequency is part of the grammar, as 的 and 个 are. */
  private static final int EVERYWHERE = 1000;

  private WordShapes() {}

  /** Whether no new word has this token. */
  static boolean isNeverInWord(Token token) {
    if (!token.isHan() || (token.is("r") && token.frequency >= COMMON)) {
      return true;
    }
    return token.isOneCharacter()
        ? token.frequency >= EVERYWHERE && token.is(PRONOUN_OR_PARTICLE)
        : token.is(NUMERAL + MEASURE_WORD + PRONOUN_OR_PARTICLE + GRAMMAR + "ts");
  }

  /** Many nouns are measure words too, so those are known by the number before them. */
  static boolean mayStartWord(Token before, Token token) {
    return mayEndWord(token) && !(token.is(MEASURE_WORD) && before.is(NUMERAL));
  }

  static boolean mayEndWord(Token token) {
    return !token.is(NUMERAL + PRONOUN_OR_PARTICLE);
  }

  /** From 0 for what is surely a phrase, to 1. */
  static double likelihood(List<Token> tokens) {
    Token first = tokens.get(0);
    Token last = tokens.get(tokens.size() - 1);
    double likelihood = ofEnds(first, last);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean isCommon = token.frequency >= COMMON;
      if (!token.isOneCharacter()) {
        continue;
      }
      if (token.is(GRAMMAR + NUMERAL + PRONOUN_OR_PARTICLE)) {
        likelihood *= isCommon ? 0.25 : 0.6;
      } else if (isCommon && i == tokens.size() - 1) {
        likelihood *= isNoun(token) && first.is("n") ? 0.9 : 0.45;
      } else if (isCommon) {
        likelihood *= token.is("v") || token.frequency >= EVERYWHERE ? 0.55 : 0.85;
      }
    }
    return likelihood;
  }

  /**
   * New words are mostly made of single characters, as 差评 is, or add one to a word, as 行李员 does.
   * Most that end in no noun are phrases, such as 位置好.
   */
  private static double ofEnds(Token first, Token last) {
    if (first.isOneCharacter() && last.isOneCharacter()) {
      return last.is("a") ? 0.45 : 1;
    }
    if (!isNoun(last)) {
      return 0.25;
    }
    if (last.isOneCharacter()) {
      return 0.9;
    }
    if (first.isOneCharacter()) {
      return first.is("v") ? 0.35 : 0.75;
    }
    return isNoun(first) ? 0.35 : 0.2;
  }

  /** Or like one. Ansj's names of organizations include much that is no word. */
  private static boolean isNoun(Token token) {
    return (token.is("njqx") && !token.tag.equals("nt"))
        || token.tag.endsWith("n")
        || token.tag.endsWith("g");
  }
}
