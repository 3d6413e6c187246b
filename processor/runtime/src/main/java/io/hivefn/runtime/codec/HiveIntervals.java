package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import java.time.Duration;
import java.time.Period;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.serde2.io.HiveIntervalDayTimeWritable;
import org.apache.hadoop.hive.serde2.io.HiveIntervalYearMonthWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/** Hive's two intervals. Hive 1.1 has neither, and never loads this class. */
final class HiveIntervals {
  private HiveIntervals() {}

  static Duration readDuration(Object raw, PrimitiveObjectInspector inspector) {
    HiveIntervalDayTime interval =
        raw instanceof HiveIntervalDayTimeWritable
            ? ((HiveIntervalDayTimeWritable) raw).getHiveIntervalDayTime()
            : (HiveIntervalDayTime)
                (raw instanceof HiveIntervalDayTime ? raw : inspector.getPrimitiveJavaObject(raw));
    return Duration.ofSeconds(interval.getTotalSeconds(), interval.getNanos());
  }

  static Object writeDuration(Duration duration) {
    // Hive counts the days in an int.
    if (duration.toDays() != (int) duration.toDays()) {
      throw new ValueException("the Duration is too long for an interval");
    }
    return new HiveIntervalDayTimeWritable(
        new HiveIntervalDayTime(duration.getSeconds(), duration.getNano()));
  }

  static Period readPeriod(Object raw, PrimitiveObjectInspector inspector) {
    HiveIntervalYearMonth interval =
        raw instanceof HiveIntervalYearMonthWritable
            ? ((HiveIntervalYearMonthWritable) raw).getHiveIntervalYearMonth()
            : (HiveIntervalYearMonth)
                (raw instanceof HiveIntervalYearMonth
                    ? raw
                    : inspector.getPrimitiveJavaObject(raw));
    return Period.ofMonths(interval.getTotalMonths()).normalized();
  }

  @SuppressWarnings("JavaPeriodGetDays") // The days alone are meant.
  static Object writePeriod(Period period) {
    int months = (int) period.toTotalMonths();
    if (period.getDays() != 0 || months != period.toTotalMonths()) {
      throw new ValueException(
          period.getDays() != 0
              ? "an interval of years and months cannot hold a Period's days"
              : "the Period is too long for an interval");
    }
    return new HiveIntervalYearMonthWritable(new HiveIntervalYearMonth(months));
  }
}
