package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Arrays;
import org.apache.hadoop.io.Text;

/** Phone numbers. */
public final class Phones {
  private Phones() {}

  /**
   * Stars the middle four digits of a mainland mobile number.
   *
   * <p>Such a number is 1, then 3 to 9, then nine digits. It may have a country code, other text
   * around it, and spaces, dashes, dots, brackets or invisible marks between its digits.
   *
   * @param phone the number. Any other of seven digits or more, such as a landline or a mistyped
   *     one, is starred whole
   */
  @HiveFunction
  @Example(sql = "mask_phone('13812345678')", result = "138****5678")
  @Example(sql = "mask_phone('(+86) 138-1234-5678')", result = "(+86) 138-****-5678")
  @Example(sql = "mask_phone('010-62345678')", result = "***-********")
  public static Text maskPhone(Text phone) {
    if (isBareMobile(phone)) {
      Arrays.fill(phone.getBytes(), 3, 7, (byte) '*');
      return phone;
    }
    String text = phone.toString();
    String masked = new Mask(text).hideMobiles().hideOtherNumbers().result();
    return masked.equals(text) ? phone : new Text(masked);
  }

  /** Nearly every value is, and needs no decoding. */
  private static boolean isBareMobile(Text phone) {
    byte[] bytes = phone.getBytes();
    boolean isMobile =
        phone.getLength() == Mask.MOBILE_DIGITS && bytes[0] == '1' && bytes[1] >= '3';
    for (int at = 1; isMobile && at < Mask.MOBILE_DIGITS; at++) {
      isMobile = Digits.isDigit((char) bytes[at]);
    }
    return isMobile;
  }
}
