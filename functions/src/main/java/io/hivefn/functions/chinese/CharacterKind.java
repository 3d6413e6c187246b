package io.hivefn.functions.chinese;

/** What a code point of folded text means for cutting. */
enum CharacterKind {
  SPACE,
  /** A letter of a script that puts spaces between its words. */
  LETTER,
  DIGIT,
  /** An emoji or another picture, such as a star. */
  EMOJI,
  /** Punctuation, with mathematical and currency signs. */
  PUNCTUATION,
  /** An accent, skin tone, joiner or the like, which belongs to the character before it. */
  ATTACHMENT,
  /** Han, kana and all the rest: only a dictionary can tell where their words end. */
  OTHER;

  static final int ZERO_WIDTH_JOINER = 0x200D;

  static boolean isCommonHan(int c) {
    return c >= 0x4E00 && c <= 0x9FFF;
  }

  /** A digit or sign that a keycap encloses is an emoji. */
  static CharacterKind at(String text, int index) {
    int c = text.codePointAt(index);
    boolean isKeycap =
        c > ' '
            && c <= '9'
            && (text.startsWith("\u20E3", index + 1) || text.startsWith("\uFE0F\u20E3", index + 1));
    return isKeycap ? EMOJI : of(c);
  }

  static CharacterKind of(int c) {
    if (isCommonHan(c)) {
      return OTHER;
    }
    if (c == ' ') {
      return SPACE;
    }
    // By range, because Java 8 does not know the newer emoji.
    boolean skinTone = c >= 0x1F3FB && c <= 0x1F3FF;
    boolean flagTag = c >= 0xE0020 && c <= 0xE007F;
    if (skinTone || flagTag || c == ZERO_WIDTH_JOINER) {
      return ATTACHMENT;
    }
    if ((c >= 0x1F000 && c <= 0x1FAFF) || (c >= '◻' && c <= '◾')) {
      return EMOJI;
    }
    return byCategory(c);
  }

  private static CharacterKind byCategory(int c) {
    switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK:
      case Character.COMBINING_SPACING_MARK:
      case Character.ENCLOSING_MARK:
        return ATTACHMENT;
      case Character.DECIMAL_DIGIT_NUMBER:
        return DIGIT;
      case Character.OTHER_SYMBOL:
        // Units such as ℃ come before the arrows, and ○ is a zero in dates.
        return c >= '←' && c != '○' ? EMOJI : OTHER;
      case Character.CONNECTOR_PUNCTUATION:
      case Character.DASH_PUNCTUATION:
      case Character.START_PUNCTUATION:
      case Character.END_PUNCTUATION:
      case Character.INITIAL_QUOTE_PUNCTUATION:
      case Character.FINAL_QUOTE_PUNCTUATION:
      case Character.OTHER_PUNCTUATION:
      case Character.MATH_SYMBOL:
      case Character.CURRENCY_SYMBOL:
      case Character.MODIFIER_SYMBOL:
        return PUNCTUATION;
      default:
        boolean kanaOrBopomofo = c >= 0x3000 && c <= 0x31FF;
        return Character.isLetter(c) && !Character.isIdeographic(c) && !kanaOrBopomofo
            ? LETTER
            : OTHER;
    }
  }
}
