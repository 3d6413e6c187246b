package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.core.codec.TimeCodecs;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Hive 2.3 and Spark: {@code java.sql} values, Julian before 1582 and tied to the JVM's zone. */
@SuppressWarnings("deprecation") // These Writables are the only ones that Hive 2.3 has.
final class Hive2Temporals implements Temporals {
  private static final long MILLIS_PER_DAY = 86_400_000;

  /** Before this year java.sql and java.time disagree on calendars and zone offsets. */
  private static final int FIRST_AGREED_YEAR = 1901;

  /** Spark passes instants, which a query sees in its session's zone and not in the JVM's. */
  private final ZoneId zone;

  Hive2Temporals(ZoneId zone) {
    this.zone = zone;
  }

  @Override
  public LocalDate readDate(Object raw, PrimitiveObjectInspector inspector) {
    if (raw instanceof Date) {
      return ((Date) raw).toLocalDate();
    }
    Object writable = raw instanceof DateWritable ? raw : inspector.getPrimitiveWritableObject(raw);
    int days = ((DateWritable) writable).getDays();
    LocalDate date = LocalDate.ofEpochDay(days);
    if (date.getYear() >= FIRST_AGREED_YEAR) {
      return date;
    }
    Calendar calendar = hybridCalendar();
    calendar.setTimeInMillis(days * MILLIS_PER_DAY);
    return LocalDate.of(calendar.get(Calendar.YEAR), calendar.get(Calendar.MONTH) + 1, 1)
        .plusDays(calendar.get(Calendar.DAY_OF_MONTH) - 1);
  }

  @Override
  public Object writeDate(LocalDate date) {
    if (date.getYear() >= FIRST_AGREED_YEAR) {
      return new DateWritable((int) date.toEpochDay());
    }
    Calendar calendar = hybridCalendar();
    calendar.set(date.getYear(), date.getMonthValue() - 1, date.getDayOfMonth());
    return new DateWritable((int) (calendar.getTimeInMillis() / MILLIS_PER_DAY));
  }

  private static Calendar hybridCalendar() {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
    calendar.clear();
    return calendar;
  }

  @Override
  public OffsetDateTime readTime(Object raw, PrimitiveObjectInspector inspector) {
    Timestamp value =
        raw instanceof TimestampWritable
            ? ((TimestampWritable) raw).getTimestamp()
            : RowSource.asJava(Timestamp.class, raw, inspector);
    LocalDateTime inJvmZone = value.toLocalDateTime();
    Instant instant =
        inJvmZone.getYear() >= FIRST_AGREED_YEAR
            ? value.toInstant()
            : inJvmZone.atZone(ZoneId.systemDefault()).toInstant();
    return OffsetDateTime.ofInstant(instant, zone);
  }

  @Override
  public Object writeTime(Object time) {
    OffsetDateTime moment = TimeCodecs.momentOf(time, zone);
    return new TimestampWritable(
        moment.getYear() >= FIRST_AGREED_YEAR
            ? Timestamp.from(moment.toInstant())
            : Timestamp.valueOf(
                moment.atZoneSameInstant(ZoneId.systemDefault()).toLocalDateTime()));
  }
}
