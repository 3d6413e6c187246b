package io.hivefn.functions.events;

import io.hivefn.functions.dates.DateText;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** The times of events, as numbers that can be subtracted. */
final class EventTimes {
  static final long MICROS_PER_SECOND = 1_000_000;

  private EventTimes() {}

  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are in the epoch second.
  static long microsOf(LocalDateTime time) {
    return time.toEpochSecond(ZoneOffset.UTC) * MICROS_PER_SECOND + time.getNano() / 1000;
  }

  /** Digits alone could be a day or a count of seconds. */
  static LocalDateTime parse(String time) {
    LocalDateTime parsed = time.indexOf('-') < 0 ? null : DateText.parse(time);
    if (parsed == null) {
      throw new IllegalArgumentException(
          "time is text, but not such as 2024-01-31 08:00:00. If it holds a number, cast it to bigint");
    }
    return parsed;
  }

  static long requireNotNegative(long span, String name) {
    if (span < 0) {
      throw new IllegalArgumentException(name + " must not be negative, but is " + span);
    }
    return span;
  }

  /** Whether more than so many units lie between a time and a later one. */
  static boolean exceeds(long earlier, long later, long units, long ticksPerUnit) {
    // Unsigned, since the distance between two longs may not fit a signed one.
    return units <= Long.MAX_VALUE / ticksPerUnit
        && Long.compareUnsigned(later - earlier, units * ticksPerUnit) > 0;
  }
}
