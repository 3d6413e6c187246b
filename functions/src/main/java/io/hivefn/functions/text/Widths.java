package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;

/** The full-width forms of ASCII's characters. */
public final class Widths {
  private static final char WIDE_SPACE = '\u3000';

  private Widths() {}

  /**
   * Changes full-width letters, digits, signs and spaces to those of ASCII.
   *
   * @param text any text. What ASCII lacks stays, such as 。 and ￥
   */
  @HiveFunction
  @Example(sql = "to_half_width('ｉＰｈｏｎｅ　１５，好。')", result = "iPhone 15,好。")
  public static String toHalfWidth(String text) {
    char[] chars = text.toCharArray();
    for (int at = 0; at < chars.length; at++) {
      chars[at] = (char) narrow(chars[at]);
    }
    return new String(chars);
  }

  public static int narrow(int c) {
    if (c == WIDE_SPACE) {
      return ' ';
    }
    return c >= '！' && c <= '～' ? c - '！' + '!' : c;
  }
}
