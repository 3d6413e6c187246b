package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.sql.EpochDays;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.hive.row.HiveDecimals;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;

/** A column that is being filled. Hive reuses it between batches and between expressions. */
final class ColumnSink extends Sink {
  private static final byte[] EMPTY = {};

  private ColumnVector column = new LongColumnVector(0);
  private long[] longs = {};
  private double[] doubles = {};

  /** For an array's elements, a map's keys and values, or a struct's fields. */
  private ColumnSink[] parts = {};

  /** Whether the rows that are not selected, and the buffer of their bytes, must be left alone. */
  private boolean shared;

  void start(ColumnVector target) {
    target.isRepeating = false;
    if (!target.noNulls) {
      Arrays.fill(target.isNull, false);
      target.noNulls = true;
    }
    if (target instanceof BytesColumnVector) {
      ((BytesColumnVector) target).initBuffer();
    } else if (target instanceof MultiValuedColumnVector) {
      ((MultiValuedColumnVector) target).childCount = 0;
    }
    ColumnVector[] children = Vectors.partsOf(target);
    if (parts.length != children.length) {
      parts = Stream.generate(ColumnSink::new).limit(children.length).toArray(ColumnSink[]::new);
    }
    for (int i = 0; i < parts.length; i++) {
      parts[i].start(children[i]);
    }
    attach(target, false);
  }

  /** Starts on a column of primitives whose other rows hold someone else's results. */
  void startOnSelected(ColumnVector target, VectorizedRowBatch batch) {
    attach(target, true);
    target.isRepeating = false;
    for (int i = 0; i < batch.size; i++) {
      int row = batch.selected[i];
      target.isNull[row] = false;
      makeHarmless(row, row + 1);
    }
  }

  private void attach(ColumnVector target, boolean isShared) {
    column = target;
    shared = isShared;
    if (target instanceof LongColumnVector) {
      longs = ((LongColumnVector) target).vector;
    } else if (target instanceof DoubleColumnVector) {
      doubles = ((DoubleColumnVector) target).vector;
    }
  }

  /** The flags for the caller to set, before any value is written. */
  boolean[] expectNulls() {
    if (column.noNulls) {
      allowNulls();
      makeHarmless(0, shared ? 0 : column.isNull.length);
    }
    return column.isNull;
  }

  /** Some of Hive's built-ins divide by the values of NULL rows too, or copy them. */
  private void makeHarmless(int from, int to) {
    if (column instanceof LongColumnVector) {
      Arrays.fill(longs, from, to, 1);
    } else if (column instanceof BytesColumnVector) {
      for (int row = from; row < to; row++) {
        setBytes(row, EMPTY);
      }
    } else if (column instanceof MultiValuedColumnVector) {
      Arrays.fill(((MultiValuedColumnVector) column).offsets, from, to, 0);
      Arrays.fill(((MultiValuedColumnVector) column).lengths, from, to, 0);
    } else {
      for (ColumnSink field : parts) {
        field.makeHarmless(from, to);
      }
    }
  }

  /** While noNulls is true, an earlier expression may have left any flags. */
  private void allowNulls() {
    if (column.noNulls) {
      Arrays.fill(column.isNull, false);
      column.noNulls = false;
    }
  }

  @Override
  public void setNull(int at) {
    allowNulls();
    column.isNull[at] = true;
    makeHarmless(at, at + 1);
  }

  @Override
  public boolean isNull(int at) {
    return !column.noNulls && column.isNull[at];
  }

  @Override
  public void setLong(int at, long value) {
    longs[at] = value;
  }

  @Override
  public void setDouble(int at, double value) {
    doubles[at] = value;
  }

  @Override
  @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are in the epoch second.
  public void setValue(int at, Object value) {
    if (value instanceof LocalDate) {
      longs[at] = EpochDays.of((LocalDate) value);
    } else if (value instanceof BigDecimal) {
      HiveDecimals.write((BigDecimal) value, ((DecimalColumnVector) column).vector[at]);
    } else {
      LocalDateTime time = TimeCodecs.timeOf(value);
      ((TimestampColumnVector) column).time[at] =
          time.toEpochSecond(ZoneOffset.UTC) * 1000 + time.getNano() / 1_000_000;
      ((TimestampColumnVector) column).nanos[at] = time.getNano();
    }
  }

  @Override
  public void setBytes(int at, byte[] bytes) {
    ((BytesColumnVector) column).setRef(at, bytes, 0, bytes.length);
  }

  @Override
  public void copyBytes(int at, byte[] bytes, int length) {
    if (shared) {
      setBytes(at, Arrays.copyOf(bytes, length));
    } else {
      ((BytesColumnVector) column).setVal(at, bytes, 0, length);
    }
  }

  @Override
  public Sink part(int index) {
    return parts[index];
  }

  @Override
  public int open(int at, int size) {
    if (!(column instanceof MultiValuedColumnVector)) {
      return at;
    }
    MultiValuedColumnVector ranges = (MultiValuedColumnVector) column;
    int first = ranges.childCount;
    ranges.offsets[at] = first;
    ranges.lengths[at] = size;
    ranges.childCount = Math.addExact(first, size);
    for (ColumnSink part : parts) {
      part.reserve(ranges.childCount);
    }
    return first;
  }

  @Override
  public boolean closeMap(int at) {
    MultiValuedColumnVector ranges = (MultiValuedColumnVector) column;
    return MapKeys.areDistinct(parts[0].column, (int) ranges.offsets[at], ranges.childCount);
  }

  private void reserve(int rows) {
    if (rows > column.isNull.length) {
      column.ensureSize(Math.max(rows, 2 * column.isNull.length), true);
      attachAgain();
    }
  }

  private void attachAgain() {
    attach(column, false);
    for (ColumnSink part : parts) {
      part.attachAgain();
    }
  }
}
