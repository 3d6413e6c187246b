package io.hivefn.functions.collections;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.functions.dates.DateText;
import java.time.LocalDate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Rows of evenly spaced numbers or dates. */
public final class Series {
  private Series() {}

  /**
   * Gives a row for each number or date from start to stop, both included.
   *
   * @param start the first number
   * @param stop the number not to go beyond
   * @param step the distance between two numbers; negative to count down
   */
  @HiveFunction
  @Example(sql = "generate_series(1, 7, 3)", result = "1\n4\n7")
  public static LongStream generateSeries(long start, long stop, @Default("1") long step) {
    if (step == 0) {
      throw new IllegalArgumentException("the step must not be 0");
    }
    if (step > 0 ? start > stop : start < stop) {
      return LongStream.empty();
    }
    // Unsigned, since the distance between two longs may not fit a signed one.
    long steps =
        step > 0
            ? Long.divideUnsigned(stop - start, step)
            : Long.divideUnsigned(start - stop, -step);
    if (steps < 0) {
      throw new IllegalArgumentException("the series has more than 2^63 rows");
    }
    return LongStream.rangeClosed(0, steps).map(i -> start + i * step);
  }

  /**
   * Gives a row for each number or date from start to stop, both included.
   *
   * @param start the first date; text must be such as 2024-01-31 or 20240131
   * @param stop the date not to go beyond
   * @param step the days between two dates; negative to go back
   */
  @HiveFunction
  @Example(sql = "generate_series('20240131', '20240201')", result = "2024-01-31\n2024-02-01")
  public static Stream<LocalDate> generateSeries(
      String start, String stop, @Default("1") long step) {
    return generateSeries(DateText.dateOf(start, "start"), DateText.dateOf(stop, "stop"), step);
  }

  @HiveFunction
  @Example(
      sql = "generate_series(DATE '2024-02-28', DATE '2024-03-01')",
      result = "2024-02-28\n2024-02-29\n2024-03-01")
  public static Stream<LocalDate> generateSeries(
      LocalDate start, LocalDate stop, @Default("1") long step) {
    return generateSeries(start.toEpochDay(), stop.toEpochDay(), step)
        .mapToObj(LocalDate::ofEpochDay);
  }
}
