package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.core.codec.TimeCodecs;
import java.time.LocalDate;
import java.time.LocalDateTime;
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
  public LocalDateTime readTime(Object raw, PrimitiveObjectInspector inspector) {
    Timestamp value =
        raw instanceof TimestampWritableV2
            ? ((TimestampWritableV2) raw).getTimestamp()
            : RowSource.asJava(Timestamp.class, raw, inspector);
    return LocalDateTime.ofEpochSecond(value.toEpochSecond(), value.getNanos(), ZoneOffset.UTC);
  }

  @Override
  public Object writeDate(LocalDate date) {
    return new DateWritableV2((int) date.toEpochDay());
  }

  @Override
  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are in the epoch second.
  public Object writeTime(Object value) {
    LocalDateTime time = TimeCodecs.timeOf(value);
    return new TimestampWritableV2(
        Timestamp.ofEpochSecond(time.toEpochSecond(ZoneOffset.UTC), time.getNano()));
  }
}
