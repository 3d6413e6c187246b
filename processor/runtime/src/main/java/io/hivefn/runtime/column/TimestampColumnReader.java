package io.hivefn.runtime.column;

import io.hivefn.runtime.common.EpochDays;
import java.time.LocalDateTime;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;

/** Reads the timestamps of Hive 3 and later, which are wall-clock times as if in UTC. */
public final class TimestampColumnReader extends ColumnReader<LocalDateTime> {
  private long[] millis = {};
  private int[] nanos = {};

  private TimestampColumnReader() {}

  /** Typed as the base class, so that an older Hive never loads this one. */
  public static ColumnReader<LocalDateTime> create() {
    return new TimestampColumnReader();
  }

  @Override
  protected void setVector(ColumnVector vector) {
    millis = ((TimestampColumnVector) vector).time;
    nanos = ((TimestampColumnVector) vector).nanos;
  }

  @Override
  public LocalDateTime get(int row) {
    int index = repeating ? 0 : row;
    return EpochDays.toTime(Math.floorDiv(millis[index], 1000L), nanos[index]);
  }

  @Override
  public boolean isPlain() {
    return true;
  }
}
