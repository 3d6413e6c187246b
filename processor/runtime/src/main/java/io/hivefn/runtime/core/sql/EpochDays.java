package io.hivefn.runtime.core.sql;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/** Dates and times to and from their distance to 1970. */
public final class EpochDays {
  private static final int SECONDS_PER_DAY = 86_400;

  /**
   * From 1970 to 2059, each made when it is first met; threads may race, since a date is immutable.
   * Without these, a query that adds an hour to each timestamp takes a quarter longer.
   */
  private static final @Nullable LocalDate[] USUAL_DATES = new LocalDate[1 << 15];

  private EpochDays() {}

  public static LocalDate toDate(long epochDay) {
    if (epochDay < 0 || epochDay >= USUAL_DATES.length) {
      return LocalDate.ofEpochDay(epochDay);
    }
    LocalDate date = USUAL_DATES[(int) epochDay];
    if (date == null) {
      date = LocalDate.ofEpochDay(epochDay);
      USUAL_DATES[(int) epochDay] = date;
    }
    return date;
  }

  /**
   * The year must be from 0 to 9999. It counts years from March, so that a leap day comes last and
   * needs no branch. With the JDK's method, Spark takes a sixth longer to add a day to each date.
   */
  public static int of(LocalDate date) {
    int isBeforeMarch = (18 - date.getMonthValue()) >> 4;
    int year = date.getYear() + 400 - isBeforeMarch; // A cycle of 146,097 days keeps it positive.
    int month = date.getMonthValue() - 3 + 12 * isBeforeMarch;
    int century = year / 100;
    int daysBeforeYear = 365 * year + (year >> 2) - century + (century >> 2);
    return daysBeforeYear + (153 * month + 2) / 5 + date.getDayOfMonth() - (719_469 + 146_097);
  }

  public static LocalDateTime toTime(long epochSecond, int nanos) {
    long day = Math.floorDiv(epochSecond, (long) SECONDS_PER_DAY);
    int second = (int) (epochSecond - day * SECONDS_PER_DAY);
    return LocalDateTime.of(
        toDate(day), LocalTime.of(second / 3600, second / 60 % 60, second % 60, nanos));
  }
}
