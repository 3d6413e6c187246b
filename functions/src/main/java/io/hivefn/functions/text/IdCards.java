package io.hivefn.functions.text;

import static java.util.stream.Collectors.toMap;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers of mainland identity cards. */
public final class IdCards {
  private static final int OLD_LENGTH = 15;
  private static final int LENGTH = 18;
  private static final int BIRTHDAY_START = 6;
  private static final int FIRST_YEAR = 1800;

  /** By the first two digits. */
  private static final Map<String, String> PROVINCES =
      Stream.of(
              ("11北京 12天津 13河北 14山西 15内蒙古 21辽宁 22吉林 23黑龙江 31上海 32江苏 33浙江 34安徽 35福建 36江西 37山东 41河南 42湖北 43湖南"
                      + " 44广东 45广西 46海南 50重庆 51四川 52贵州 53云南 54西藏 61陕西 62甘肃 63青海 64宁夏 65新疆 71台湾 81香港 82澳门 83台湾")
                  .split(" ", -1))
          .collect(toMap(entry -> entry.substring(0, 2), entry -> entry.substring(2)));

  private IdCards() {}

  /**
   * Reads the birthday, the sex and the province from an identity card's number.
   *
   * @param number 18 digits, of which the last may be X, or the 15 of an old card. A foreign
   *     resident's card of 18 digits is read too
   * @return NULL for a wrong check digit or date, and for any other text
   */
  @HiveFunction
  @Example(
      sql = "id_card_info('11010519491231002X')",
      result = "{\"birthday\":\"1949-12-31\",\"sex\":\"女\",\"province\":\"北京\"}")
  @Example(sql = "id_card_info('110105194912310021')", result = "NULL")
  public static @Nullable Holder idCardInfo(String number) {
    String digits = Digits.narrowed(number).trim();
    boolean isOld = digits.length() == OLD_LENGTH;
    if (!hasShape(digits) || !(isOld || hasRightCheckDigit(digits))) {
      return null;
    }
    int birthdayEnd = birthdayEnd(digits);
    int date = Integer.parseInt(digits.substring(BIRTHDAY_START, birthdayEnd));
    int year = date / 10_000 + (isOld ? 1900 : 0);
    int month = date / 100 % 100;
    if (year < FIRST_YEAR
        || month < 1
        || month > 12
        || !YearMonth.of(year, month).isValidDay(date % 100)) {
      return null;
    }
    return new Holder(
        LocalDate.of(year, month, date % 100),
        (digits.charAt(birthdayEnd + 2) - '0') % 2 == 1 ? "男" : "女",
        provinceOf(digits));
  }

  private static @Nullable String provinceOf(String digits) {
    boolean isForeignResident = digits.length() == LENGTH && digits.charAt(0) == '9';
    return PROVINCES.get(isForeignResident ? digits.substring(1, 3) : digits.substring(0, 2));
  }

  /**
   * Stars the birthday in an identity card's number.
   *
   * @param number 15 or 18 digits, valid or not, or a text with a number as {@code mask_text} finds
   *     it. Any other number of seven digits or more is starred whole
   */
  @HiveFunction
  @Example(sql = "mask_id_card('11010519491231002X')", result = "110105********002X")
  public static String maskIdCard(String number) {
    String narrow = Digits.narrowed(number);
    String digits = narrow.trim();
    if (!hasShape(digits)) {
      return new Mask(number).hideIdCards().hideOtherNumbers().result();
    }
    char[] masked = number.toCharArray();
    int start = narrow.indexOf(digits.charAt(0));
    Arrays.fill(masked, start + BIRTHDAY_START, start + birthdayEnd(digits), '*');
    return new String(masked);
  }

  private static boolean hasShape(String digits) {
    for (int at = 0; at < digits.length(); at++) {
      char c = digits.charAt(at);
      if (!Digits.isDigit(c) && !(at == LENGTH - 1 && (c == 'X' || c == 'x'))) {
        return false;
      }
    }
    return digits.length() == LENGTH || digits.length() == OLD_LENGTH;
  }

  private static int birthdayEnd(String digits) {
    return BIRTHDAY_START + (digits.length() == OLD_LENGTH ? 6 : 8);
  }

  /** ISO 7064's MOD 11-2. */
  private static boolean hasRightCheckDigit(String digits) {
    int sum = 0;
    for (int at = 0; at < LENGTH; at++) {
      sum = 2 * sum + Math.min(10, digits.charAt(at) - '0');
    }
    return sum % 11 == 1;
  }

  /** What a number says of a card's holder. */
  static final class Holder {
    /** The date of birth. */
    final LocalDate birthday;

    /** 男 or 女. */
    final String sex;

    /** Where the number was given out, such as 北京; NULL for an unknown code. */
    final @Nullable String province;

    Holder(LocalDate birthday, String sex, @Nullable String province) {
      this.birthday = birthday;
      this.sex = sex;
      this.province = province;
    }
  }
}
