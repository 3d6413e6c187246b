package io.hivefn.functions.events;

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

  /** By the SQL type of the argument, since a date would arrive as a timestamp. */
  static void refuseDates(String type) {
    if (type.equals("date")) {
      throw dateRefusal();
    }
  }

  static IllegalArgumentException dateRefusal() {
    return new IllegalArgumentException(
        "time is a date, so a span could mean days or seconds. For days, pass"
            + " datediff(time, '1970-01-01'), with a date such as 2024-01-31; for seconds, CAST(time AS timestamp)");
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
