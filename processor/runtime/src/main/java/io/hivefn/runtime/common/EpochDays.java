package io.hivefn.runtime.common;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/**
 * Dates and times to and from their distance to 1970. The JDK's own methods work in longs for any
 * year, and take twice as long. A year counts from March here, so that its leap day comes last.
 */
public final class EpochDays {
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int DAYS_PER_400_YEARS = 146_097;

  /** From 1 March of the year -400, which keeps every number positive. */
  private static final int DAYS_BEFORE_1970 = 719_468 + DAYS_PER_400_YEARS;

  /**
   * From 1970 to 2059, each made when it is first met. Threads may race, since a date is immutable.
   */
  private static final @Nullable LocalDate[] USUAL_DATES = new LocalDate[1 << 15];

  private EpochDays() {}

  public static LocalDate toDate(long epochDay) {
    if (epochDay < 0 || epochDay >= USUAL_DATES.length) {
      return newDate(epochDay);
    }
    LocalDate date = USUAL_DATES[(int) epochDay];
    if (date == null) {
      date = newDate(epochDay);
      USUAL_DATES[(int) epochDay] = date;
    }
    return date;
  }

  private static LocalDate newDate(long epochDay) {
    if (epochDay < -DAYS_BEFORE_1970 || epochDay > 100_000_000) {
      return LocalDate.ofEpochDay(epochDay);
    }
    int quarters = 4 * ((int) epochDay + DAYS_BEFORE_1970) + 3;
    int century = quarters / DAYS_PER_400_YEARS;
    int quartersOfCentury = (quarters - century * DAYS_PER_400_YEARS) | 3;
    int yearOfCentury = quartersOfCentury / 1461;
    int dayOfYear = (quartersOfCentury - yearOfCentury * 1461) >> 2;
    int month = (5 * dayOfYear + 2) / 153;
    int intoNextYear = (month + 6) >> 4; // 1 for January and February, without a branch.
    return LocalDate.of(
        100 * century + yearOfCentury - 400 + intoNextYear,
        month + 3 - 12 * intoNextYear,
        dayOfYear - (153 * month + 2) / 5 + 1);
  }

  /** The year must be from 0 to 9999. */
  public static int of(LocalDate date) {
    int intoNextYear = (18 - date.getMonthValue()) >> 4;
    int year = date.getYear() + 400 - intoNextYear;
    int month = date.getMonthValue() - 3 + 12 * intoNextYear;
    int century = year / 100;
    return 365 * year
        + (year >> 2)
        - century
        + (century >> 2)
        + (153 * month + 2) / 5
        + date.getDayOfMonth()
        - 1
        - DAYS_BEFORE_1970;
  }

  public static LocalDateTime toTime(long epochSecond, int nanos) {
    long day = Math.floorDiv(epochSecond, (long) SECONDS_PER_DAY);
    int second = (int) (epochSecond - day * SECONDS_PER_DAY);
    return LocalDateTime.of(
        toDate(day), LocalTime.of(second / 3600, second / 60 % 60, second % 60, nanos));
  }

  /** The year must be from 0 to 9999. */
  public static long secondsOf(LocalDateTime time) {
    return (long) of(time.toLocalDate()) * SECONDS_PER_DAY + time.toLocalTime().toSecondOfDay();
  }
}
