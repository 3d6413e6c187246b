package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.UUID;
import java.util.regex.Pattern;

/** The steps between some of the JDK's types and the mapped types that they stand for. */
final class JdkTypes {
  private static final Pattern UUID_FORM =
      Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private JdkTypes() {}

  /** UUID's own parser takes shortened groups, and so makes a different UUID of a damaged one. */
  static UUID uuid(String text) {
    if (!UUID_FORM.matcher(text).matches()) {
      throw new ValueException(
          "the text is not a UUID such as 123e4567-e89b-12d3-a456-426614174000");
    }
    return UUID.fromString(text);
  }

  static BigInteger whole(BigDecimal decimal) {
    if (decimal.stripTrailingZeros().scale() > 0) {
      throw new ValueException("the value has a fraction, which a BigInteger cannot hold");
    }
    return decimal.toBigInteger();
  }

  static Date sqlDate(LocalDate date) {
    Date converted = Date.valueOf(date);
    if (!converted.toLocalDate().equals(date)) {
      throw new ValueException("a java.sql.Date cannot hold this day; use LocalDate");
    }
    return converted;
  }

  static Timestamp sqlTimestamp(LocalDateTime time) {
    Timestamp converted = Timestamp.valueOf(time);
    if (!converted.toLocalDateTime().equals(time)) {
      throw new ValueException(
          "a java.sql.Timestamp cannot hold this time, which the JVM's zone skips; use LocalDateTime");
    }
    return converted;
  }
}
