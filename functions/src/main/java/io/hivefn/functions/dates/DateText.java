package io.hivefn.functions.dates;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates as tables and files hold them in text. */
public final class DateText {
  private static final Pattern SEPARATED =
      Pattern.compile(
          "(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[ T](\\d\\d?):(\\d\\d?)(?::(\\d\\d?)(?:\\.(\\d{0,9}))?)?)?");
  private static final int COMPACT_LENGTH = "yyyyMMdd".length();

  private DateText() {}

  /** The name is that of the argument. */
  public static LocalDate dateOf(String text, String name) {
    LocalDateTime time = parse(text);
    if (time == null) {
      throw new IllegalArgumentException(
          name
              + " must be a date such as 2024-01-31 or 20240131, but is '"
              + text.substring(0, Math.min(text.length(), 40))
              + "'");
    }
    return time.toLocalDate();
  }

  /** A date with an optional time, or {@code yyyyMMdd}; null for other text. */
  public static @Nullable LocalDateTime parse(String padded) {
    String text = padded.trim();
    try {
      if (text.length() == COMPACT_LENGTH && text.chars().allMatch(c -> c >= '0' && c <= '9')) {
        int digits = Integer.parseInt(text);
        return LocalDate.of(digits / 10_000, digits / 100 % 100, digits % 100).atStartOfDay();
      }
      Matcher parts = SEPARATED.matcher(text);
      if (!parts.matches()) {
        return null;
      }
      int nanos = number(parts, 7, text);
      for (int digits = parts.end(7) - parts.start(7); nanos > 0 && digits < 9; digits++) {
        nanos *= 10;
      }
      return LocalDate.of(number(parts, 1, text), number(parts, 2, text), number(parts, 3, text))
          .atTime(number(parts, 4, text), number(parts, 5, text), number(parts, 6, text), nanos);
    } catch (DateTimeException outOfRange) {
      return null;
    }
  }

  /** Zero for a group that is missing. */
  private static int number(Matcher parts, int group, String text) {
    int number = 0;
    for (int at = parts.start(group); at < parts.end(group); at++) {
      number = 10 * number + (text.charAt(at) - '0');
    }
    return number;
  }
}
