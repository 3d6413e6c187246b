package io.hivefn.runtime.codec;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Dates and timestamps, whose classes changed between Hive 2 and Hive 3. A writer may overwrite its
 * spare.
 */
interface Temporals {
  LocalDate readDate(Object raw, PrimitiveObjectInspector inspector);

  /** The time as the query sees it. */
  LocalDateTime readTime(Object raw, PrimitiveObjectInspector inspector);

  /** The same with the offset that makes it the engine's instant. */
  OffsetDateTime readMoment(Object raw, PrimitiveObjectInspector inspector);

  /** In a repeated hour, the earlier of the two. */
  OffsetDateTime momentOf(LocalDateTime time);

  Object writeDate(LocalDate date, @Nullable Object spare);

  Object writeTime(LocalDateTime time, @Nullable Object spare);

  Object writeMoment(OffsetDateTime moment, @Nullable Object spare);
}
