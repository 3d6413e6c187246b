package io.hivefn.runtime.core.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;

/** Parses a setting as the processor parses a default. */
final class SettingText {
  private SettingText() {}

  /** A Java value of the SQL type. */
  static Object parse(String text, SqlKind declared, CallContext context) {
    SqlKind kind = context.kindFor(declared);
    try {
      return valueOf(text, text.endsWith("Z") ? declared : kind);
    } catch (IllegalArgumentException | DateTimeException doesNotParse) {
      throw new ValueException("'" + text + "' is not a value of type " + kind);
    }
  }

  private static Object valueOf(String text, SqlKind kind) {
    switch (kind) {
      case BOOLEAN:
        return unless(
            !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false"),
            Boolean.valueOf(text));
      case TINYINT:
        return Byte.valueOf(text);
      case SMALLINT:
        return Short.valueOf(text);
      case INT:
        return Integer.valueOf(text);
      case BIGINT:
        return Long.valueOf(text);
      case FLOAT:
      case DOUBLE:
        double number = kind == SqlKind.FLOAT ? Float.parseFloat(text) : Double.parseDouble(text);
        return unless(Double.isInfinite(number) && !text.endsWith("Infinity"), number);
      case DECIMAL:
        return new BigDecimal(text);
      case BINARY:
        return text.getBytes(UTF_8);
      case DATE:
        return LocalDate.parse(text);
      case TIMESTAMP:
        return LocalDateTime.parse(text.contains(":") ? text.replace(' ', 'T') : text + "T00:00");
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return Instant.parse(text);
      case INTERVAL_DAY_TIME:
        return Duration.parse(text);
      case INTERVAL_YEAR_MONTH:
        return Period.parse(text);
      default:
        return text;
    }
  }

  private static Object unless(boolean wrong, Object value) {
    if (wrong) {
      throw new IllegalArgumentException();
    }
    return value;
  }
}
