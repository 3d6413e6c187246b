package io.hivefn.runtime.core.mapping;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.sql.SqlKind;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.LinkedHashMap;
import java.util.Map;

/** The usual Java type of each primitive SQL type. */
final class Leaves {
  /** In the order of the kinds. */
  static final Map<Codec<?>, Class<?>> CLASSES = new LinkedHashMap<>();

  static {
    CLASSES.put(Codecs.BOOLEAN, Boolean.class);
    CLASSES.put(Codecs.BYTE, Byte.class);
    CLASSES.put(Codecs.SHORT, Short.class);
    CLASSES.put(Codecs.INT, Integer.class);
    CLASSES.put(Codecs.LONG, Long.class);
    CLASSES.put(Codecs.DECIMAL, BigDecimal.class);
    CLASSES.put(Codecs.FLOAT, Float.class);
    CLASSES.put(Codecs.DOUBLE, Double.class);
    CLASSES.put(Codecs.STRING, String.class);
    CLASSES.put(Codecs.BINARY, byte[].class);
    CLASSES.put(Codecs.DATE, LocalDate.class);
    CLASSES.put(Codecs.TIMESTAMP, LocalDateTime.class);
    CLASSES.put(Codecs.INSTANT, Instant.class);
    CLASSES.put(Codecs.DURATION, Duration.class);
    CLASSES.put(Codecs.PERIOD, Period.class);
  }

  private Leaves() {}

  /** The untyped NULL counts as a string, since no table column can be of its type. */
  static Codec<?> codecOf(SqlKind kind) {
    return CLASSES.keySet().stream()
        .filter(codec -> codec.kind() == kind)
        .findFirst()
        .orElse(Codecs.STRING);
  }
}
