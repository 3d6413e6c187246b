package io.hivefn.runtime.type;

import io.hivefn.runtime.engine.HiveVersion;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Dates and timestamps, whose classes changed between Hive 2 and Hive 3. */
interface Temporals {
  static Temporals forThisEngine() {
    return HiveVersion.IS_2 ? new Hive2Temporals() : new Hive3Temporals();
  }

  LocalDate readDate(Object raw, PrimitiveObjectInspector inspector);

  LocalDateTime readTimestamp(Object raw, PrimitiveObjectInspector inspector);

  Object writeDate(LocalDate date);

  Object writeTimestamp(LocalDateTime timestamp);

  static ValueType<LocalDate> dateType() {
    return new PrimitiveType<>(
        SqlKind.DATE,
        (reader, raw) -> {
          Object value = reader.parsed(raw, SqlKind.DATE);
          return value instanceof LocalDateTime
              ? ((LocalDateTime) value).toLocalDate()
              : (LocalDate) value;
        },
        scope -> writer(SqlKind.DATE, scope, forThisEngine()::writeDate));
  }

  static ValueType<LocalDateTime> timestampType() {
    return new PrimitiveType<>(
        SqlKind.TIMESTAMP,
        (reader, raw) -> {
          Object value = reader.parsed(raw, SqlKind.TIMESTAMP);
          return value instanceof LocalDate
              ? ((LocalDate) value).atStartOfDay()
              : (LocalDateTime) value;
        },
        scope -> writer(SqlKind.TIMESTAMP, scope, forThisEngine()::writeTimestamp));
  }

  static <T extends java.time.temporal.TemporalAccessor> ValueWriter<T> writer(
      SqlKind kind, Scope scope, ValueWriter.Conversion<T> conversion) {
    if (scope.isShuffle()) {
      return Types.STRING.writer(scope).after(Object::toString);
    }
    return new ValueWriter<>(
        kind.inspector(),
        value -> {
          // Hive wraps other years around or prints them as NULL.
          int year = value.get(java.time.temporal.ChronoField.YEAR);
          if (year < 0 || year > 9999) {
            throw new ValueException("a " + kind + " must lie in the years 0 to 9999");
          }
          return conversion.apply(value);
        });
  }
}
