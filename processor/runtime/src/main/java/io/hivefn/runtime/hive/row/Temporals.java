package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.hive.fault.Quirk;
import java.time.LocalDate;
import java.time.ZoneId;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/**
 * Dates and timestamps, whose classes changed between Hive 2 and Hive 3. A timestamp is a
 * LocalDateTime or an OffsetDateTime.
 */
interface Temporals {
  static Temporals in(ZoneId zone) {
    return Quirk.SQL_TEMPORALS.isPresent() ? new Hive2Temporals(zone) : new Hive3Temporals();
  }

  LocalDate readDate(Object raw, PrimitiveObjectInspector inspector);

  Object readTime(Object raw, PrimitiveObjectInspector inspector);

  Object writeDate(LocalDate date);

  Object writeTime(Object time);
}
