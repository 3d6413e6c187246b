package io.hivefn.runtime.core.sql;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps as text. Hive's own parsers differ from version to version. */
final class TemporalText {
  private static final DateTimeFormatter SQL =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss")
          .appendFraction(java.time.temporal.ChronoField.NANO_OF_SECOND, 0, 9, true)
          .toFormatter(Locale.ROOT);

  private final String text;
  private int position;
  private boolean failed;

  private TemporalText(String text) {
    this.text = text;
  }

  static String format(LocalDateTime timestamp) {
    return SQL.format(timestamp);
  }

  /** A date with an optional time, or null if the text is neither. */
  static @Nullable LocalDateTime parse(String text) {
    return new TemporalText(text).parse();
  }

  private @Nullable LocalDateTime parse() {
    boolean negative = skip('-');
    int year = negative || skip('+') ? number(4, 9) : number(4, 4);
    int month = numberAfter('-');
    int day = numberAfter('-');
    boolean hasTime = skip(' ') || skip('T');
    int hour = hasTime ? number(1, 2) : 0;
    int minute = hasTime ? numberAfter(':') : 0;
    boolean hasSeconds = hasTime && skip(':');
    int second = hasSeconds ? number(1, 2) : 0;
    int nanos = hasSeconds && skip('.') ? fraction() : 0;
    try {
      return failed || position < text.length()
          ? null
          : LocalDateTime.of(negative ? -year : year, month, day, hour, minute, second, nanos);
    } catch (DateTimeException noSuchDay) {
      return null;
    }
  }

  private int fraction() {
    int start = position;
    int nanos = number(0, 9);
    for (int digits = position - start; digits < 9; digits++) {
      nanos *= 10;
    }
    return nanos;
  }

  private int numberAfter(char separator) {
    failed |= !skip(separator);
    return number(1, 2);
  }

  private int number(int fewestDigits, int mostDigits) {
    int start = position;
    int end = Math.min(text.length(), start + mostDigits);
    int value = 0;
    while (position < end && text.charAt(position) >= '0' && text.charAt(position) <= '9') {
      value = 10 * value + (text.charAt(position++) - '0');
    }
    failed |= position - start < fewestDigits;
    return value;
  }

  private boolean skip(char wanted) {
    boolean found = position < text.length() && text.charAt(position) == wanted;
    position += found ? 1 : 0;
    return found;
  }
}
