package io.hivefn.testkit.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.jspecify.annotations.Nullable;

/** Prints the values of any engine as the HiveServer2 of Hive 4.0 prints its own. */
public final class Printer {
  private Printer() {}

  public static List<String> cellsOf(List<@Nullable Object> row) {
    return row.stream().map(Printer::cellOf).collect(toList());
  }

  public static String cellOf(@Nullable Object value) {
    if (value instanceof List || value instanceof Map) {
      return nested(value);
    }
    if (value instanceof byte[]) {
      return new String((byte[]) value, UTF_8);
    }
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof LocalDateTime) {
      LocalDateTime time = (LocalDateTime) value;
      return time.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }
    if (value instanceof Duration) {
      Duration duration = (Duration) value;
      return new HiveIntervalDayTime(duration.getSeconds(), duration.getNano()).toString();
    }
    if (value instanceof Period) {
      return new HiveIntervalYearMonth((int) ((Period) value).toTotalMonths()).toString();
    }
    return value == null ? "NULL" : value.toString();
  }

  /** As inside an array: like JSON, with texts in quotes. */
  public static String nested(@Nullable Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().map(Printer::nested).collect(joining(",", "[", "]"));
    }
    if (value instanceof Map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(entry -> nested(entry.getKey()) + ":" + nested(entry.getValue()))
              .collect(joining(",", "{", "}"));
    }
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).stripTrailingZeros().toPlainString();
    }
    if (value instanceof Number || value instanceof Boolean || value instanceof byte[]) {
      return cellOf(value);
    }
    return value == null ? "null" : '"' + SerDeUtils.escapeString(cellOf(value)) + '"';
  }
}
