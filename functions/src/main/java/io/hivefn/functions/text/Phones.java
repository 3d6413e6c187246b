package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import org.apache.hadoop.io.Text;

/** Phone numbers. */
public final class Phones {
  private static final int NATIONAL_DIGITS = 11;

  private Phones() {}

  /**
   * Stars the middle four digits of a mainland mobile number.
   *
   * <p>Such a number is 1, then 3 to 9, then nine digits. It may have spaces around it, +86 or 86
   * before it, and spaces or hyphens between its digits; only the four digits change.
   *
   * @param phone the number; any other value, a sentence included, comes back unchanged
   */
  @HiveFunction
  @Example(sql = "mask_phone('13812345678')", result = "138****5678")
  @Example(sql = "mask_phone('+86 138-1234-5678')", result = "+86 138-****-5678")
  @Example(sql = "mask_phone('call 13812345678')", result = "call 13812345678")
  public static Text maskPhone(Text phone) {
    byte[] bytes = phone.getBytes();
    int end = phone.getLength();
    int start = nationalNumberStart(bytes, end);
    if (start >= 0) {
      for (int at = start, digit = 0; digit < 7; at++) {
        if (isDigit(bytes[at]) && digit++ >= 3) {
          bytes[at] = '*';
        }
      }
    }
    return phone;
  }

  /** Where the eleven digits start, or -1 if the text is no mobile number. */
  private static int nationalNumberStart(byte[] bytes, int end) {
    int start = skipGap(bytes, 0, end, false);
    int code = start < end && bytes[start] == '+' ? start + 1 : start;
    if (code + 1 < end && bytes[code] == '8' && bytes[code + 1] == '6') {
      start = skipGap(bytes, code + 2, end, true);
    }
    int at = start;
    for (int digit = 0; digit < NATIONAL_DIGITS; digit++, at++) {
      if (digit > 0 && at < end && !isDigit(bytes[at])) {
        at = skipGap(bytes, at, end, true);
      }
      if (at == end
          || !isDigit(bytes[at])
          || (digit == 0 && bytes[at] != '1')
          || (digit == 1 && bytes[at] < '3')) {
        return -1;
      }
    }
    return skipGap(bytes, at, end, false) == end ? start : -1;
  }

  /** Passes over white space, the ideographic space included, and maybe hyphens. */
  private static int skipGap(byte[] bytes, int from, int end, boolean hyphens) {
    int at = from;
    while (at < end) {
      byte b = bytes[at];
      if (b == ' ' || (b >= '\t' && b <= '\r') || (hyphens && b == '-')) {
        at++;
      } else if (b == (byte) 0xE3
          && at + 2 < end
          && bytes[at + 1] == (byte) 0x80
          && bytes[at + 2] == (byte) 0x80) {
        at += 3;
      } else {
        break;
      }
    }
    return at;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
