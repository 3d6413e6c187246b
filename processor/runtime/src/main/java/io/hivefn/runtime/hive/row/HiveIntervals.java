package io.hivefn.runtime.hive.row;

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
    Object value =
        raw instanceof HiveIntervalDayTimeWritable
            ? ((HiveIntervalDayTimeWritable) raw).getHiveIntervalDayTime()
            : raw;
    HiveIntervalDayTime interval = RowSource.asJava(HiveIntervalDayTime.class, value, inspector);
    return Duration.ofSeconds(interval.getTotalSeconds(), interval.getNanos());
  }

  static Object writeDuration(Duration duration) {
    return new HiveIntervalDayTimeWritable(
        new HiveIntervalDayTime(duration.getSeconds(), duration.getNano()));
  }

  static Period readPeriod(Object raw, PrimitiveObjectInspector inspector) {
    Object value =
        raw instanceof HiveIntervalYearMonthWritable
            ? ((HiveIntervalYearMonthWritable) raw).getHiveIntervalYearMonth()
            : raw;
    HiveIntervalYearMonth interval =
        RowSource.asJava(HiveIntervalYearMonth.class, value, inspector);
    return Period.ofMonths(interval.getTotalMonths()).normalized();
  }

  static Object writePeriod(Period period) {
    return new HiveIntervalYearMonthWritable(
        new HiveIntervalYearMonth((int) period.toTotalMonths()));
  }
}
