package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides personal numbers in running text. */
public final class Sentences {
  private static final int FEWEST_DIGITS = 11;
  private static final String GAP = "[ -]?";
  private static final String MONTH_AND_DAY = "(?:0[1-9]|1[0-2])(?:[0-2]\\d|3[01])";

  /** In each form, the group is what to hide. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:[1-9]\\d{5}"
              + GAP
              + "((?:18|19|20)\\d\\d"
              + GAP
              + MONTH_AND_DAY
              + ")"
              + GAP
              + "\\d{3}[\\dXx]"
              + "|[1-9]\\d{5}(\\d\\d"
              + MONTH_AND_DAY
              + ")\\d{3}"
              + "|(?:(?:00)?86)?1[3-9]\\d"
              + GAP
              + "(\\d{4})"
              + GAP
              + "\\d{4}"
              + "|1[3-9]\\d(\\d"
              + GAP
              + "\\d{3})"
              + "\\d"
              + GAP
              + "\\d{3})(?!\\d)");

  private Sentences() {}

  /**
   * Stars the mobile numbers and identity card numbers inside a text, as {@code mask_phone} and
   * {@code mask_id_card} do.
   *
   * <p>A number may have full-width digits, and spaces or hyphens between its usual groups. A
   * longer run of digits stays, and so do 15 or 18 digits that hold no birthday, such as an order's
   * number.
   *
   * @param text any text
   */
  @HiveFunction
  @Example(
      sql = "mask_text('电话13812345678，身份证11010519491231002X')",
      result = "电话138****5678，身份证110105********002X")
  public static String maskText(String text) {
    String narrow = Digits.narrowed(text);
    Matcher number = NUMBER.matcher(narrow);
    char[] masked = null;
    for (int at = 0; at <= narrow.length() - FEWEST_DIGITS; at++) {
      if (Digits.isDigit(narrow.charAt(at))
          && (at == 0 || !Digits.isDigit(narrow.charAt(at - 1)))
          && number.region(at, narrow.length()).lookingAt()) {
        masked = masked == null ? text.toCharArray() : masked;
        for (int group = 1; group <= number.groupCount(); group++) {
          for (int i = number.start(group); i < number.end(group); i++) {
            masked[i] = Digits.isDigit(narrow.charAt(i)) ? '*' : masked[i];
          }
        }
      }
    }
    return masked == null ? text : new String(masked);
  }
}
