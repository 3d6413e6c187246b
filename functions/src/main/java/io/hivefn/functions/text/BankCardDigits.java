package io.hivefn.functions.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the places of a bank card's digits in {@link Digits#narrowed narrowed} text. */
final class BankCardDigits {
  private static final int MOST = 19;
  private static final int FEWEST_USUAL = 15;
  private static final int FEWEST = 13;
  private static final int SHORTEST_GROUP = 4;

  private static final Pattern ONE_NUMBER = Pattern.compile("[" + Digits.GAPS + "\\d]++");
  private static final Pattern DECIMAL = Pattern.compile("\\d++\\.\\d++");

  private BankCardDigits() {}

  static boolean hasUsualLength(int digits) {
    return digits >= FEWEST_USUAL && digits <= MOST;
  }

  /** If the text holds one number and no other, whatever its groups and its check digit. */
  static Optional<int[]> ofSoleNumber(String text) {
    int[] places =
        IntStream.range(0, text.length()).filter(at -> Digits.isDigitAt(text, at)).toArray();
    return hasUsualLength(places.length)
            && ONE_NUMBER.matcher(text).region(places[0], places[places.length - 1] + 1).matches()
        ? Optional.of(places)
        : Optional.empty();
  }

  /** The cards that start at a digit. Each group after it may be a card's last. */
  static List<int[]> validFrom(String text, int start) {
    List<int[]> cards = new ArrayList<>();
    int[] places = new int[MOST];
    int count = 0;
    for (int at = start; Digits.isDigitAt(text, at); ) {
      int countBefore = count;
      for (; Digits.isDigitAt(text, at); at++) {
        if (count == MOST) {
          return cards;
        }
        places[count++] = at;
      }
      if (isValid(text, places, count) && !DECIMAL.matcher(text).region(start, at).matches()) {
        cards.add(Arrays.copyOf(places, count));
      }
      // Or any date or list of small numbers could pass for a card. UnionPay's begin with 62.
      boolean mayBeUnionPay =
          text.charAt(start) == '6' && (count == 1 || text.charAt(places[1]) == '2');
      if (count - countBefore < SHORTEST_GROUP && !mayBeUnionPay) {
        return cards;
      }
      while (at < text.length() && Digits.GAPS.indexOf(text.charAt(at)) >= 0) {
        at++;
      }
    }
    return cards;
  }

  private static boolean isValid(String text, int[] places, int count) {
    // Only Diners Club and Visa have shorter ones. Times are that long too, but begin with 1 or 2.
    char first = text.charAt(places[0]);
    if (!hasUsualLength(count) && (count < FEWEST || (first != '3' && first != '4'))) {
      return false;
    }
    // Luhn's rule.
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int weighted = (text.charAt(places[count - 1 - i]) - '0') << (i % 2);
      sum += weighted / 10 + weighted % 10;
    }
    return first != '0' && sum % 10 == 0;
  }
}
