package io.hivefn.functions.chinese;

import static io.hivefn.functions.chinese.CharacterKind.ATTACHMENT;
import static io.hivefn.functions.chinese.CharacterKind.DIGIT;
import static io.hivefn.functions.chinese.CharacterKind.EMOJI;
import static io.hivefn.functions.chinese.CharacterKind.LETTER;
import static io.hivefn.functions.chinese.CharacterKind.OTHER;
import static io.hivefn.functions.chinese.CharacterKind.PUNCTUATION;
import static io.hivefn.functions.chinese.CharacterKind.SPACE;
import static io.hivefn.functions.chinese.CharacterKind.ZERO_WIDTH_JOINER;
import static io.hivefn.functions.chinese.CharacterKind.isCommonHan;

import java.util.Arrays;

/** Whether a word may end between two chars, whatever a segmenter proposes. */
enum Seam {
  /** Inside one character or emoji, a run of letters or a run of digits. */
  SOLID,
  /** Between a letter and a digit: 5g is one word, but overlapping modes may add its parts. */
  LETTER_AND_DIGIT,
  /** The segmenter decides. */
  OPEN,
  /** Only a word of the user's can bridge it. */
  BREAK;

  /** These occur within words, as in 卡尔·马克思 and 公里/小时. */
  private static final String INNER_MARKS = "·•・/";

  /** The seam before each char of folded text, and the one after the last. */
  static Seam[] allOf(String text) {
    Seam[] seams = new Seam[text.length() + 1];
    Arrays.fill(seams, OPEN);
    CharacterKind kindBefore = SPACE;
    int before = ' ';
    boolean flagIsHalfDone = false;
    for (int at = 0; at < text.length(); ) {
      // Most of any text, so it is worth a short cut.
      if (isCommonHan(before) && isCommonHan(text.charAt(at))) {
        at++;
        continue;
      }
      int c = text.codePointAt(at);
      CharacterKind kind = CharacterKind.at(text, at);
      boolean flagLetter = c >= 0x1F1E6 && c <= 0x1F1FF;
      boolean continues =
          kind == ATTACHMENT
              || (flagLetter && flagIsHalfDone)
              || (before == ZERO_WIDTH_JOINER && kindBefore == EMOJI && isPictorial(kind, c));
      if (continues && kindBefore != SPACE) {
        seams[at] = SOLID;
      } else {
        seams[at] = between(kindBefore, before, kind, c);
        kindBefore = kind;
      }
      flagIsHalfDone = flagLetter && !flagIsHalfDone;
      before = c;
      at++;
      if (Character.isSupplementaryCodePoint(c)) {
        seams[at++] = SOLID;
      }
    }
    seams[text.length()] = BREAK;
    return seams;
  }

  /** The arrow of the head-shaking emoji counts as a mathematical sign when it stands alone. */
  private static boolean isPictorial(CharacterKind kind, int c) {
    return kind == EMOJI || c == '↔';
  }

  private static Seam between(CharacterKind left, int before, CharacterKind right, int after) {
    if (left == SPACE || right == SPACE || left == EMOJI || right == EMOJI) {
      return BREAK;
    }
    if ((left == LETTER || left == DIGIT) && (right == LETTER || right == DIGIT)) {
      return left == right ? SOLID : LETTER_AND_DIGIT;
    }
    if ((left == PUNCTUATION && right == OTHER) || (left == OTHER && right == PUNCTUATION)) {
      return INNER_MARKS.indexOf(left == PUNCTUATION ? before : after) < 0 ? BREAK : OPEN;
    }
    return OPEN;
  }
}
