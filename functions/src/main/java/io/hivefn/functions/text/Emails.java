package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;

/** E-mail addresses. */
public final class Emails {
  /** A Chinese full stop counts as a dot only in a name of ASCII, where it is a slip of typing. */
  private static final Pattern DOMAIN =
      Pattern.compile(
          "(?>[\\w-]++[.。]|[\\p{L}\\p{N}\\p{Cf}_-]++\\.){1,127}(?:[A-Za-z\\p{Cf}]{2,}+|中国|公司|网络)");

  /** As in .com. */
  private static final int LONGEST_USUAL_ENDING = 3;

  private static final String SIGNS_IN_NAMES = "._%+-'*";

  private Emails() {}

  /**
   * Stars the name in an e-mail address, but for its first character.
   *
   * @param address one address or several. All else in it that is a letter or a digit is starred,
   *     so a mistyped address shows nothing
   */
  @HiveFunction
  @Example(sql = "mask_email('zhang.san@example.com')", result = "z********@example.com")
  @Example(sql = "mask_email('zhangsan#example.com')", result = "********#*******.***")
  public static Text maskEmail(Text address) {
    int sign = signOfPlainAddress(address.getBytes(), address.getLength());
    if (sign > 1) {
      Arrays.fill(address.getBytes(), 1, sign, (byte) '*');
      return address;
    }
    return new Text(masked(address.toString()));
  }

  /** The place of its @, or -1. Nearly every value is such an address, and needs no decoding. */
  private static int signOfPlainAddress(byte[] bytes, int length) {
    int sign = -1;
    int dot = -1;
    for (int at = 0; at < length; at++) {
      int c = bytes[at];
      if (c == '@' && sign < 0) {
        sign = at;
      } else if (c == '.' && at > Math.max(dot, sign) + 1) {
        dot = at;
      } else if (!(c >= 'a' && c <= 'z')
          && !(Digits.isDigit((char) c) && at < length - LONGEST_USUAL_ENDING)) {
        return -1;
      }
    }
    return dot > sign && length - dot > 2 && length - dot <= LONGEST_USUAL_ENDING + 1 ? sign : -1;
  }

  static String masked(String address) {
    BitSet hidden = new BitSet();
    BitSet addresses = hideNames(address, hidden);
    for (int at = addresses.nextClearBit(0);
        at < address.length();
        at = addresses.nextClearBit(at + 1)) {
      hidden.set(at, Character.isLetterOrDigit(address.codePointAt(at)));
    }
    return Mask.starred(address, hidden);
  }

  /** Marks what to star of each address in a text, and gives the places of the addresses. */
  static BitSet hideNames(String text, BitSet hidden) {
    BitSet addresses = new BitSet();
    if (text.indexOf('@') < 0 && text.indexOf('＠') < 0) {
      return addresses;
    }
    String narrow = Widths.toHalfWidth(text);
    Matcher domain = DOMAIN.matcher(narrow);
    for (int sign = narrow.indexOf('@'); sign >= 0; sign = narrow.indexOf('@', sign + 1)) {
      // A space on one side only is a mention of a user.
      int padding = narrow.startsWith(" @ ", sign - 1) ? 1 : 0;
      int end = sign - padding;
      int start = startOfName(narrow, end);
      if (start < end && domain.region(sign + 1 + padding, narrow.length()).lookingAt()) {
        addresses.set(start, domain.end());
        int second = narrow.offsetByCodePoints(start, 1);
        hidden.set(second < end ? second : start, end);
      }
    }
    return addresses;
  }

  /** Chinese puts no space before an address, so a name is all in Chinese or has none. */
  private static int startOfName(String text, int end) {
    boolean isChinese = end > 0 && Character.isIdeographic(text.codePointBefore(end));
    IntPredicate belongs = c -> isInName(c) && (isChinese || !Character.isIdeographic(c));
    int start = end;
    while (start > 0 && belongs.test(text.codePointBefore(start))) {
      start = text.offsetByCodePoints(start, -1);
    }
    while (start < end && !Character.isLetterOrDigit(text.codePointAt(start))) {
      start++;
    }
    return start;
  }

  private static boolean isInName(int c) {
    return Character.isLetterOrDigit(c)
        || SIGNS_IN_NAMES.indexOf(c) >= 0
        || Character.getType(c) == Character.FORMAT
        || Character.getType(c) == Character.NON_SPACING_MARK;
  }
}
