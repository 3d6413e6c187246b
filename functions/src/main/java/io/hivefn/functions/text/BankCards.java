package io.hivefn.functions.text;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Arrays;

/** The numbers of bank cards. */
public final class BankCards {
  /** The bank's code. */
  static final int SHOWN_FIRST = 6;

  static final int SHOWN_LAST = 4;

  private BankCards() {}

  /**
   * Stars all but the first six and the last four digits of a bank card's number.
   *
   * @param number 15 to 19 digits, valid or not, or a text with a card as {@code mask_text} finds
   *     it. Any other number of seven digits or more is starred whole
   */
  @HiveFunction
  @Example(sql = "mask_bank_card('6222021234567890128')", result = "622202*********0128")
  @Example(sql = "mask_bank_card('4111 1111 1111 1111')", result = "4111 11** **** 1111")
  @Example(sql = "mask_bank_card('62220212345')", result = "***********")
  public static String maskBankCard(String number) {
    if (isBareNumber(number)) {
      char[] masked = number.toCharArray();
      Arrays.fill(masked, SHOWN_FIRST, masked.length - SHOWN_LAST, '*');
      return new String(masked);
    }
    return new Mask(number).hideSoleBankCard().hideBankCards().hideOtherNumbers().result();
  }

  /** Nearly every value is. */
  private static boolean isBareNumber(String number) {
    boolean isBare = BankCardDigits.hasUsualLength(number.length());
    for (int at = 0; isBare && at < number.length(); at++) {
      isBare = Digits.isDigit(number.charAt(at));
    }
    return isBare;
  }
}
