package io.hivefn.runtime.type;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Dates and timestamps, whose classes changed between Hive 2 and Hive 3. */
interface Temporals {
  LocalDate readDate(Object raw, PrimitiveObjectInspector inspector);

  /** The time as the query sees it, with the offset that makes it the engine's instant. */
  OffsetDateTime readTimestamp(Object raw, PrimitiveObjectInspector inspector);

  /** In a repeated hour, the earlier of the two. */
  OffsetDateTime momentOf(LocalDateTime time);

  Object writeDate(LocalDate date);

  Object writeTimestamp(OffsetDateTime moment);

  static ValueType<LocalDate> dateType() {
    return new PrimitiveType<>(
        SqlKind.DATE,
        PrimitiveReader::asDate,
        scope -> writer(SqlKind.DATE, scope.temporals()::writeDate),
        Packers.DATE);
  }

  static ValueType<LocalDateTime> timestampType() {
    return new PrimitiveType<>(
        SqlKind.TIMESTAMP,
        PrimitiveReader::asTimestamp,
        scope -> {
          Temporals temporals = scope.temporals();
          return writer(
              SqlKind.TIMESTAMP, time -> temporals.writeTimestamp(temporals.momentOf(time)));
        },
        Packers.TIMESTAMP);
  }

  /** A timestamp that only passes through, and must stay the same instant. */
  static ValueType<OffsetDateTime> momentType() {
    return new PrimitiveType<>(
        SqlKind.TIMESTAMP,
        PrimitiveReader::asMoment,
        scope -> writer(SqlKind.TIMESTAMP, scope.temporals()::writeTimestamp),
        Packers.MOMENT);
  }

  static <T extends java.time.temporal.TemporalAccessor> ValueWriter<T> writer(
      SqlKind kind, ValueWriter.Conversion<T> conversion) {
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
