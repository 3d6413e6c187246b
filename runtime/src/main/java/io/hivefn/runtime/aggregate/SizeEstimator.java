package io.hivefn.runtime.aggregate;

import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Tells Hive how much heap a group takes, so that map-side aggregation flushes in time.
 *
 * <p>Hive asks about one group in a thousand, right after that group's first row. So the answer
 * also draws on an older group, and a state that can grow is never reported as tiny.
 */
final class SizeEstimator {
  private static final int GROWING_STATE_FLOOR = 16 * 1024;
  private static final long OBJECT_BYTES = 40;

  private final Function<Buffer, @Nullable Object> toPartial;
  private final long floor;
  private @Nullable Buffer lastAsked;

  SizeEstimator(Function<Buffer, @Nullable Object> toPartial, boolean canGrow) {
    this.toPartial = toPartial;
    this.floor = canGrow ? GROWING_STATE_FLOOR : OBJECT_BYTES;
  }

  long estimate(Buffer buffer) {
    long older = lastAsked == null ? 0 : sizeOf(lastAsked);
    lastAsked = buffer;
    return Math.max(floor, Math.max(older, sizeOf(buffer)));
  }

  /** Hive may ask on every row, so a state is measured again only when its rows have doubled. */
  private long sizeOf(Buffer buffer) {
    if (buffer.state != null && buffer.rows >= 2 * buffer.rowsWhenMeasured) {
      buffer.measuredBytes = heapBytes(toPartial.apply(buffer));
      buffer.rowsWhenMeasured = buffer.rows;
    }
    return buffer.measuredBytes;
  }

  /** What the Java values behind a written partial take, roughly. */
  private static long heapBytes(@Nullable Object written) {
    if (written instanceof Text) {
      return OBJECT_BYTES + 2L * ((Text) written).getLength();
    }
    if (written instanceof BytesWritable) {
      return OBJECT_BYTES + ((BytesWritable) written).getLength();
    }
    long bytes = OBJECT_BYTES;
    if (written instanceof List) {
      for (Object part : (List<?>) written) {
        bytes += heapBytes(part);
      }
    }
    return bytes;
  }
}
