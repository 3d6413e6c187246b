package io.hivefn.functions.text;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the personal data in one text, and stars parts of it. */
final class Mask {
  static final int MOBILE_DIGITS = 11;

  /** A local landline has so many digits. */
  private static final int FEWEST_PERSONAL_DIGITS = 7;

  private static final String MONTH_AND_DAY = "(?:0_[1-9]|1_[0-2])_(?:[0-2]_\\d|3_[01])";
  private static final String COUNTRY =
      Arrays.stream(Locale.getISOCountries())
          .map(code -> new Locale("", code).getISO3Country())
          .collect(joining("|"));

  private static final Pattern MOBILE =
      number("(?:0{0,2}86)?0?1_[3-9]_\\d_(\\d(?:_\\d){3})(?:_\\d){4}");

  /** The shorter two would match too many other numbers if they could have gaps anywhere. */
  private static final Pattern ID_CARD =
      number(
          "[1-9](?:_\\d){5}_((?:1_[89]|2_0)_\\d_\\d_" + MONTH_AND_DAY + ")(?:_\\d){3}_[\\dXx]",
          "[1-9]\\d{5}_(\\d\\d" + MONTH_AND_DAY.replace("_", "") + ")_\\d{3}",
          // A foreign resident's card from before 2023.
          "(?=\\d{12})(?<=(?i:" + COUNTRY + "))\\d{4}(\\d\\d" + MONTH_AND_DAY + ")\\d\\d");

  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
  private static final Pattern DATE_OR_ADDRESS =
      Pattern.compile(
          "(?<!\\d[-./]?)(?:(?:19|20)\\d\\d([-./])(?:0?[1-9]|1[0-2])\\1(?:[0-2]?\\d|3[01])"
              + ("|" + OCTET + "(?:\\." + OCTET + "){3}")
              + ")(?!\\.?\\d)");

  /** With its point elsewhere than after a mobile number's first three digits or first seven. */
  private static final Pattern FRACTION = Pattern.compile("(?!\\d{3}\\.|\\d{7}\\.)1\\d*\\.\\d+");

  /** No date or address has such groups, so most numbers need no further look. */
  private static final Pattern USUAL_GROUPS = Pattern.compile("\\d+|\\d{3,}[- ]\\d{4}[- ]\\d{4}");

  private final String text;
  private final String narrow;

  /** Too few digits follow any later place; -1 if the whole text has too few. */
  private final int lastStart;

  private final BitSet recognized = new BitSet();
  private final BitSet hidden = new BitSet();
  private @Nullable BitSet datesAndAddresses;

  Mask(String text) {
    this.text = text;
    narrow = Digits.narrowed(text);
    int at = narrow.length();
    int digits = 0;
    while (digits < MOBILE_DIGITS && --at >= 0) {
      digits += Digits.isDigit(narrow.charAt(at)) ? 1 : 0;
    }
    lastStart = at;
  }

  /** In each form, _ stands for any gap or none, and the group is what to hide. */
  private static Pattern number(String... forms) {
    return Pattern.compile(
        "(?:" + String.join("|", forms).replace("_", "[" + Digits.GAPS + "]*+") + ")(?!\\d)");
  }

  Mask hideMobiles() {
    return hide(MOBILE, this::isOtherThanMobile);
  }

  Mask hideIdCards() {
    return hide(ID_CARD, number -> false);
  }

  /** Tries every start, since one number may begin inside what looks like another. */
  private Mask hide(Pattern forms, Predicate<Matcher> isLookAlike) {
    if (lastStart < 0) {
      return this;
    }
    Matcher number = forms.matcher(narrow).useTransparentBounds(true);
    for (int at = 0; at <= lastStart; at++) {
      if (Digits.startsNumber(narrow, at)
          && number.region(at, narrow.length()).lookingAt()
          && !isLookAlike.test(number)) {
        recognized.set(at, number.end());
        for (int group = 1; group <= number.groupCount(); group++) {
          if (number.start(group) >= 0) {
            hideDigits(number.start(group), number.end(group));
          }
        }
      }
    }
    return this;
  }

  private void hideDigits(int start, int end) {
    for (int at = start; at < end; at++) {
      if (Digits.isDigitAt(narrow, at)) {
        hidden.set(at);
      }
    }
  }

  private boolean isOtherThanMobile(Matcher number) {
    String digits = number.group();
    return !USUAL_GROUPS.matcher(digits).matches()
        && (FRACTION.matcher(digits).matches()
            || !datesAndAddresses().get(number.start(), number.end()).isEmpty());
  }

  private BitSet datesAndAddresses() {
    if (datesAndAddresses == null) {
      datesAndAddresses = new BitSet();
      for (Matcher other = DATE_OR_ADDRESS.matcher(narrow); other.find(); ) {
        datesAndAddresses.set(other.start(), other.end());
      }
    }
    return datesAndAddresses;
  }

  /** A mobile number that was found is not the beginning of one. */
  Mask hideBankCards() {
    BitSet known = (BitSet) recognized.clone();
    for (int at = 0; at <= lastStart; at++) {
      boolean startsKnown = known.get(at) && (at == 0 || !known.get(at - 1));
      if (Digits.startsNumber(narrow, at) && !startsKnown) {
        BankCardDigits.validFrom(narrow, at).forEach(this::hideBankCard);
      }
    }
    return this;
  }

  Mask hideSoleBankCard() {
    BankCardDigits.ofSoleNumber(narrow).ifPresent(this::hideBankCard);
    return this;
  }

  private void hideBankCard(int[] places) {
    recognized.set(places[0], places[places.length - 1] + 1);
    hideDigits(places[BankCards.SHOWN_FIRST], places[places.length - BankCards.SHOWN_LAST]);
  }

  Mask hideEmails() {
    Emails.hideNames(text, hidden);
    return this;
  }

  /** Stars all digits between the numbers found so far, where they are enough to be a person's. */
  Mask hideOtherNumbers() {
    int start = 0;
    int digits = 0;
    for (int at = 0; at <= narrow.length(); at++) {
      // Stars end a number too, so that masking twice hides no more than masking once.
      if (at == narrow.length() || recognized.get(at) || narrow.startsWith("**", at)) {
        if (digits >= FEWEST_PERSONAL_DIGITS) {
          hideDigits(start, at);
        }
        start = at + 1;
        digits = 0;
      } else if (Digits.isDigit(narrow.charAt(at))) {
        digits++;
      }
    }
    return this;
  }

  String result() {
    return starred(text, hidden);
  }

  static String starred(String text, BitSet hidden) {
    if (hidden.isEmpty()) {
      return text;
    }
    StringBuilder masked = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      masked.appendCodePoint(hidden.get(at) ? '*' : text.codePointAt(at));
    }
    return masked.toString();
  }
}
