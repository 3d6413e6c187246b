package io.hivefn.runtime.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Against the JDK, on every day that SQL has. */
class EpochDaysTest {
  @Test
  void agreesOnEveryDay() {
    assertThat(
            LongStream.rangeClosed(
                    LocalDate.of(0, 1, 1).toEpochDay(), LocalDate.of(9999, 12, 31).toEpochDay())
                .filter(
                    day -> {
                      long second = day * 86_400 + Math.floorMod(day * 7919, 86_400);
                      LocalDateTime time = LocalDateTime.ofEpochSecond(second, 5, ZoneOffset.UTC);
                      return !EpochDays.toTime(second, 5).equals(time)
                          || EpochDays.secondsOf(time) != second;
                    })
                .findFirst())
        .isEmpty();
  }

  @Test
  void readsDaysBeyondThose() {
    for (long day :
        new long[] {Integer.MIN_VALUE, -865_566, -865_565, 100_000_000, Integer.MAX_VALUE}) {
      assertThat(EpochDays.toDate(day)).isEqualTo(LocalDate.ofEpochDay(day));
    }
  }
}
