package io.hivefn.runtime.core.sql;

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
    LongStream days =
        LongStream.rangeClosed(
            LocalDate.of(0, 1, 1).toEpochDay(), LocalDate.of(9999, 12, 31).toEpochDay());
    assertThat(
            days.filter(
                    day -> {
                      long second = day * 86_400 + Math.floorMod(day * 7919, 86_400);
                      LocalDateTime time = LocalDateTime.ofEpochSecond(second, 5, ZoneOffset.UTC);
                      return !EpochDays.toTime(second, 5).equals(time)
                          || EpochDays.of(time.toLocalDate()) != day;
                    })
                .findFirst())
        .isEmpty();
  }
}
