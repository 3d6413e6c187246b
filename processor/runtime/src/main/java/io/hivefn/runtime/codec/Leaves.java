package io.hivefn.runtime.codec;

import io.hivefn.runtime.sql.SqlKind;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The usual Java type of each primitive SQL type. */
final class Leaves {
  /** In the order of the kinds. */
  static final Map<Class<?>, Codec<?>> BY_CLASS = new LinkedHashMap<>();

  private static final Map<SqlKind, Codec<?>> BY_KIND = new EnumMap<>(SqlKind.class);

  static {
    add(Boolean.class, Codecs.BOOLEAN);
    add(Byte.class, Codecs.BYTE);
    add(Short.class, Codecs.SHORT);
    add(Integer.class, Codecs.INT);
    add(Long.class, Codecs.LONG);
    add(BigDecimal.class, Codecs.DECIMAL);
    add(Float.class, Codecs.FLOAT);
    add(Double.class, Codecs.DOUBLE);
    add(String.class, Codecs.STRING);
    add(byte[].class, Codecs.BINARY);
    add(LocalDate.class, Codecs.DATE);
    add(LocalDateTime.class, Codecs.TIMESTAMP);
    add(Instant.class, LateTypeCodec.INSTANT);
    add(Duration.class, Codecs.DURATION);
    add(Period.class, Codecs.PERIOD);
  }

  private Leaves() {}

  private static <T> void add(Class<T> type, Codec<T> codec) {
    BY_CLASS.put(type, codec);
    BY_KIND.put(codec.kind(), codec);
  }

  /** The untyped NULL counts as a string, since no table column can be of its type. */
  static Codec<?> codecOf(SqlKind kind) {
    return BY_KIND.getOrDefault(kind, Codecs.STRING);
  }
}
