package io.hivefn.functions.json;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates and timestamps as Spark does in JSON. Null stands for text that is none. */
final class SparkTimes {
  private static final String MONTH = "(?:-(?<month>\\d\\d?)";
  private static final String DAY = "(?:-(?<day>\\d\\d?)";
  private static final Pattern DATE =
      Pattern.compile("(?s)(?<year>[+-]?\\d{4,7})" + MONTH + DAY + "(?:[ T].*)?)?)?");
  private static final Pattern DATE_AND_TIME =
      Pattern.compile("(?s)(?<year>[+-]?\\d{4,6})" + MONTH + DAY + "(?:[ T](?<time>.*))?)?)?");
  private static final Pattern TIME_ALONE = Pattern.compile("T|(?=\\d\\d?:)");
  private static final Pattern TIME =
      Pattern.compile(
          "(?s)(?<hour>\\d\\d?)(?::(?<minute>\\d\\d?)(?::(?<second>\\d\\d?)"
              + "(?:\\.(?<micros>\\d{0,6}+)\\d*+)?+(?<zone>\\D.*)?)?)?");
  private static final Pattern DAYS = Pattern.compile("[+-]?\\p{Nd}{1,10}");
  private static final Pattern LONE_DIGIT_OF_OFFSET =
      Pattern.compile("(?<=[+-])(?=\\d:)|(?<=[+-]\\d\\d?:)(?=\\d$)");
  private static final long BEYOND_ALL_YEARS = Instant.MAX.getEpochSecond() / 2;

  /** The one control character that Spark trims and Java does not. */
  private static final char DELETE = 127;

  private SparkTimes() {}

  /** A whole number that is no year counts days from 1970. */
  static @Nullable LocalDate dateOf(String text) {
    LocalDate date = read(text, SparkTimes::date);
    if (date == null && DAYS.matcher(text).matches()) {
      long days = Long.parseLong(text);
      date = days == (int) days ? LocalDate.ofEpochDay(days) : null;
    }
    if (date != null) {
      checkYear(date.getYear(), text);
    }
    return date;
  }

  /** With the offset that the query's zone has at that instant. */
  static @Nullable OffsetDateTime timestampOf(String text, ZoneId zone) {
    ZonedDateTime time = read(text, trimmed -> timestamp(trimmed, zone));
    return time == null ? null : inZone(time.toInstant(), zone, text);
  }

  static OffsetDateTime timestampOf(long seconds, ZoneId zone) {
    long held = Math.max(-BEYOND_ALL_YEARS, Math.min(seconds, BEYOND_ALL_YEARS));
    return inZone(Instant.ofEpochSecond(held), zone, seconds);
  }

  private static OffsetDateTime inZone(Instant instant, ZoneId zone, Object source) {
    OffsetDateTime time = OffsetDateTime.ofInstant(instant, zone);
    checkYear(time.getYear(), source);
    return time;
  }

  private static void checkYear(int year, Object source) {
    if (year < 0 || year > 9999) {
      throw new IllegalArgumentException(
          "json has "
              + source
              + ", which Spark reads as a time outside the years 0 to 9999;"
              + " give that field the type string or bigint, and convert it");
    }
  }

  /** Spark tries again without the word GMT. */
  private static <T> @Nullable T read(String text, Function<String, @Nullable T> reader) {
    T value = attempt(text, reader);
    return value == null && text.contains("GMT")
        ? attempt(text.replaceFirst("GMT", ""), reader)
        : value;
  }

  private static <T> @Nullable T attempt(String text, Function<String, @Nullable T> reader) {
    try {
      return reader.apply(text.replace(DELETE, '\0').trim());
    } catch (DateTimeException noSuchTimeOrZone) {
      return null;
    }
  }

  private static @Nullable LocalDate date(String text) {
    Matcher date = DATE.matcher(text);
    return date.matches() ? dayOf(date) : null;
  }

  private static @Nullable ZonedDateTime timestamp(String text, ZoneId zone) {
    Matcher date = DATE_AND_TIME.matcher(text);
    if (date.matches()) {
      String time = date.group("time");
      return at(dayOf(date), time == null ? "0" : time, zone);
    }
    Matcher alone = TIME_ALONE.matcher(text);
    return alone.lookingAt() ? at(null, text.substring(alone.end()), zone) : null;
  }

  /** Without a day, it is today. */
  private static @Nullable ZonedDateTime at(
      @Nullable LocalDate day, String text, ZoneId usualZone) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return null;
    }
    String zoneName = time.group("zone");
    ZoneId zone = zoneName == null ? usualZone : zoneOf(zoneName.trim());
    String micros = time.group("micros");
    return ZonedDateTime.of(
        day == null ? LocalDate.now(zone) : day,
        LocalTime.of(
            number(time, "hour", 0),
            number(time, "minute", 0),
            number(time, "second", 0),
            micros == null ? 0 : Integer.parseInt((micros + "000000000").substring(0, 9))),
        zone);
  }

  static ZoneId zoneOf(String name) {
    return ZoneId.of(LONE_DIGIT_OF_OFFSET.matcher(name).replaceAll("0"), ZoneId.SHORT_IDS);
  }

  private static LocalDate dayOf(Matcher date) {
    return LocalDate.of(number(date, "year", 0), number(date, "month", 1), number(date, "day", 1));
  }

  private static int number(Matcher match, String group, int ifMissing) {
    String digits = match.group(group);
    return digits == null ? ifMissing : Integer.parseInt(digits);
  }
}
