package io.hivefn.runtime.spark.value;

import io.hivefn.runtime.core.sql.SqlType;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * An array or a map that the next result of the same size overwrites. With a new one each time, a
 * query that makes maps of two entries takes 1.3 times as long.
 */
final class CollectionSink extends SparkSink {
  private @Nullable Object last;
  private int lastSize = -1;

  CollectionSink(SqlType type, ZoneId zone) {
    super(type, zone);
  }

  @Override
  public int open(int at, int size) {
    if (size == lastSize) {
      put(at, last);
    } else {
      super.open(at, size);
      last = get();
      lastSize = size;
    }
    return 0;
  }
}
