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
  public OffsetDateTime readTimestamp(Object raw, PrimitiveObjectInspector inspector) {
    Timestamp value =
        (Timestamp) (raw instanceof Timestamp ? raw : inspector.getPrimitiveJavaObject(raw));
    return momentOf(
        LocalDateTime.ofEpochSecond(value.toEpochSecond(), value.getNanos(), ZoneOffset.UTC));
  }

  @Override
  public OffsetDateTime momentOf(LocalDateTime time) {
    return time.atOffset(ZoneOffset.UTC);
  }

  @Override
  public Object writeDate(LocalDate date) {
    return new DateWritableV2((int) date.toEpochDay());
  }

  @Override
  public Object writeTimestamp(OffsetDateTime moment) {
    return new TimestampWritableV2(
        Timestamp.ofEpochSecond(moment.toEpochSecond(), moment.getNano()));
  }
}
