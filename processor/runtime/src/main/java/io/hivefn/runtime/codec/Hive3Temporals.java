package io.hivefn.runtime.codec;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/** Hive 3 and later: wall-clock values in the Gregorian calendar, with no zone. */
final class Hive3Temporals implements Temporals {
  @Override
  public LocalDate readDate(Object raw, PrimitiveObjectInspector inspector) {
    return LocalDate.ofEpochDay(
        raw instanceof Date
            ? ((Date) raw).toEpochDay()
            : ((DateWritableV2) inspector.getPrimitiveWritableObject(raw)).getDays());
  }

  @Override
  public LocalDateTime readTime(Object raw, PrimitiveObjectInspector inspector) {
    Timestamp value =
        raw instanceof TimestampWritableV2
            ? ((TimestampWritableV2) raw).getTimestamp()
            : (Timestamp) (raw instanceof Timestamp ? raw : inspector.getPrimitiveJavaObject(raw));
    return LocalDateTime.ofEpochSecond(value.toEpochSecond(), value.getNanos(), ZoneOffset.UTC);
  }

  @Override
  public OffsetDateTime readMoment(Object raw, PrimitiveObjectInspector inspector) {
    return momentOf(readTime(raw, inspector));
  }

  @Override
  public OffsetDateTime momentOf(LocalDateTime time) {
    return time.atOffset(ZoneOffset.UTC);
  }

  @Override
  public Object writeDate(LocalDate date, @Nullable Object spare) {
    if (spare == null) {
      return new DateWritableV2((int) date.toEpochDay());
    }
    ((DateWritableV2) spare).set((int) date.toEpochDay());
    return spare;
  }

  @Override
  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are in the epoch second.
  public Object writeTime(LocalDateTime time, @Nullable Object spare) {
    TimestampWritableV2 writable =
        spare == null ? new TimestampWritableV2() : (TimestampWritableV2) spare;
    writable.set(Timestamp.ofEpochSecond(time.toEpochSecond(ZoneOffset.UTC), time.getNano()));
    return writable;
  }

  @Override
  public Object writeMoment(OffsetDateTime moment, @Nullable Object spare) {
    return writeTime(moment.toLocalDateTime(), spare);
  }
}
