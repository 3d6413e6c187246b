package io.hivefn.functions.chinese;

import org.nlpcn.commons.lang.jianfan.Converter;

/** Evens out spelling. Every char keeps its place, so offsets hold for all forms of a text. */
final class Folding {
  private static final int FULL_WIDTH_OFFSET = '！' - '!';

  /** Full width is the ordinary form of these marks in Chinese. */
  private static final String CHINESE_MARKS = "，！？：；（）～";

  /** The library's table replaces these, although Simplified text uses them too. */
  private static final String ALREADY_SIMPLIFIED = "佘吒爿珮甯矽磐糸薰醯";

  /** Outside these words, 著 and 乾 are the Traditional forms of 着 and 干. */
  private static final String[] WORDS_THAT_KEEP_THEIR_FORM =
      "著名 著作 著称 著述 著者 著书 著录 显著 卓著 昭著 名著 原著 巨著 专著 编著 论著 译著 遗著 土著 乾隆 乾坤".split(" ", -1);

  private Folding() {}

  /** Lower case and half width, with a plain space for anything blank or invisible. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int at = 0; at < chars.length; ) {
      at +=
          CharacterKind.isCommonHan(chars[at])
              ? 1
              : Character.toChars(fold(text.codePointAt(at)), chars, at);
    }
    return new String(chars);
  }

  private static int fold(int c) {
    if (Character.isSpaceChar(c) || Character.isISOControl(c) || isInvisible(c)) {
      return ' ';
    }
    boolean narrows = c >= '！' && c <= '～' && CHINESE_MARKS.indexOf(c) < 0;
    return Character.toLowerCase(narrows ? c - FULL_WIDTH_OFFSET : c);
  }

  /** Direction marks and the like, which come with pasted text. The joiner is part of an emoji. */
  private static boolean isInvisible(int c) {
    return Character.isBmpCodePoint(c)
        && c != CharacterKind.ZERO_WIDTH_JOINER
        && Character.getType(c) == Character.FORMAT;
  }

  /** Goes by characters, since converting whole words swaps vocabulary and changes the length. */
  static String simplify(String text) {
    char[] chars = null;
    for (int at = 0; at < text.length(); at++) {
      char simplified = Converter.SIMPLIFIED.convert(text.charAt(at));
      if (simplified != text.charAt(at) && !keepsItsForm(text, at)) {
        chars = chars == null ? text.toCharArray() : chars;
        chars[at] = simplified;
      }
    }
    return chars == null ? text : new String(chars);
  }

  private static boolean keepsItsForm(String text, int at) {
    char c = text.charAt(at);
    if (c != '著' && c != '乾') {
      return ALREADY_SIMPLIFIED.indexOf(c) >= 0;
    }
    char before = at > 0 ? Converter.SIMPLIFIED.convert(text.charAt(at - 1)) : ' ';
    char after = at + 1 < text.length() ? Converter.SIMPLIFIED.convert(text.charAt(at + 1)) : ' ';
    String context = new String(new char[] {before, c, after});
    for (String word : WORDS_THAT_KEEP_THEIR_FORM) {
      if (context.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
