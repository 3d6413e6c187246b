package io.hivefn.conformance;

import io.hivefn.Decimal;
import io.hivefn.Default;
import io.hivefn.HiveFunction;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** Functions of decimals, dates and timestamps. */
public final class Moments {
  private Moments() {}

  @HiveFunction
  static String decText(BigDecimal value) {
    return value.toPlainString();
  }

  @HiveFunction
  @Decimal(precision = 4, scale = 2)
  static BigDecimal price(BigDecimal value, @Default("1.0") BigDecimal factor) {
    return value.multiply(factor);
  }

  @HiveFunction
  @Decimal(precision = 38, scale = 0)
  static BigDecimal wideNext(BigDecimal value) {
    return value.add(BigDecimal.ONE);
  }

  @HiveFunction
  static LocalDate nextDayOf(LocalDate day) {
    return day.plusDays(1);
  }

  @HiveFunction
  static String dayText(@Default("2020-01-31") LocalDate day) {
    return day.toString();
  }

  @HiveFunction
  static LocalDateTime nextHour(LocalDateTime time) {
    return time.plusHours(1);
  }

  @HiveFunction
  static String timeText(LocalDateTime time) {
    return time.toString();
  }

  @HiveFunction
  @Decimal(precision = 12, scale = 2)
  static BigDecimal plusCent(BigDecimal value) {
    return value.add(BigDecimal.valueOf(1, 2));
  }

  @HiveFunction
  @Decimal(precision = 12, scale = 2)
  static BigDecimal gap(BigDecimal from, BigDecimal to) {
    return to.subtract(from);
  }
}
