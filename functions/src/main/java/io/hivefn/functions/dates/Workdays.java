package io.hivefn.functions.dates;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.time.LocalDate;

/** The SQL functions for working days. */
public final class Workdays {
  private Workdays() {}

  /**
   * Tells whether a date is a working day.
   *
   * @param day a date, or text or a number such as 2024-01-31 or 20240131
   * @param calendar a file with lines such as {@code 2024-10-01 holiday} and {@code 2024-10-12
   *     workday}, a yearly JSON file of holiday-cn, or '' for Monday to Friday. A date in a year
   *     that the file does not cover is an error
   */
  @HiveFunction
  @Example(sql = "is_workday(DATE '2024-01-06', '')", result = "false")
  public static boolean isWorkday(
      LocalDate day, @Prepared(value = "read", in = WorkCalendar.class) WorkCalendar calendar) {
    return calendar.isWorkday(day.toEpochDay());
  }

  /** Text that is no date is an error. */
  @HiveFunction
  @Example(sql = "is_workday('20240108', '')", result = "true")
  public static boolean isWorkday(
      String day, @Prepared(value = "read", in = WorkCalendar.class) WorkCalendar calendar) {
    return isWorkday(DateText.dateOf(day, "day"), calendar);
  }

  /**
   * Gives the date so many working days after another.
   *
   * @param day a date, or text or a number such as 2024-01-31 or 20240131
   * @param count negative to go back; 0 gives the same date, working day or not
   * @param calendar a file as for {@code is_workday}, or '' for Monday to Friday
   */
  @HiveFunction
  @Example(sql = "add_workdays(DATE '2024-01-05', 1, '')", result = "2024-01-08")
  public static LocalDate addWorkdays(
      LocalDate day,
      int count,
      @Prepared(value = "read", in = WorkCalendar.class) WorkCalendar calendar) {
    int step = Integer.signum(count);
    long epochDay = day.toEpochDay();
    for (int left = count; left != 0; ) {
      epochDay += step;
      left -= calendar.isWorkday(epochDay) ? step : 0;
    }
    return LocalDate.ofEpochDay(epochDay);
  }

  /** Text that is no date is an error. */
  @HiveFunction
  public static LocalDate addWorkdays(
      String day,
      int count,
      @Prepared(value = "read", in = WorkCalendar.class) WorkCalendar calendar) {
    return addWorkdays(DateText.dateOf(day, "day"), count, calendar);
  }
}
