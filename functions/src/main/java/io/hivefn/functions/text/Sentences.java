package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;

/** Hides personal numbers in running text. */
public final class Sentences {
  private Sentences() {}

  /**
   * Stars the mobile numbers and identity card numbers inside a text, as {@code mask_phone} and
   * {@code mask_id_card} do.
   *
   * <p>A number may have digits of any script, and spaces, dashes, dots, brackets or invisible
   * marks between them. Other numbers stay: a longer run of digits, a date, an IP address, a
   * landline, and 15 or 18 digits that hold no birthday, such as an order's number.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(
      sql = "mask_text('电话13812345678，身份证11010519491231002X')",
      result = "电话138****5678，身份证110105********002X")
  public static String maskText(String text) {
    return new Mask(text).hideMobiles().hideCards().result();
  }
}
