package io.hivefn.runtime.codec;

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
}
