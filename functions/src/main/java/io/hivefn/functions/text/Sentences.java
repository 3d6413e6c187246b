package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;

/** Hides personal data in running text. */
public final class Sentences {
  private Sentences() {}

  /**
   * Stars the mobile numbers, identity cards, bank cards and e-mail addresses inside a text, as the
   * other masks do.
   *
   * <p>A number may have digits of any script, and spaces, dashes, dots, brackets or invisible
   * marks between them. A bank card is known by its length and its check digit. Other numbers stay,
   * such as a date, an IP address, a landline, and most orders' numbers.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(
      sql = "mask_text('电话13812345678，身份证11010519491231002X')",
      result = "电话138****5678，身份证110105********002X")
  @Example(
      sql = "mask_text('卡号4111 1111 1111 1111，邮箱lisi@example.com')",
      result = "卡号4111 11** **** 1111，邮箱l***@example.com")
  public static String maskText(String text) {
    return new Mask(text).hideMobiles().hideBankCards().hideIdCards().hideEmails().result();
  }
}
