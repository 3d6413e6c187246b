package io.hivefn.runtime.column;

import io.hivefn.runtime.engine.HiveDecimals;
import java.math.BigDecimal;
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
public final class Cells {
  private static final byte[] EMPTY = {};

  private ColumnVector column = new LongColumnVector(0);
  private long[] longs = {};
  private double[] doubles = {};

  /** For an array's elements, a map's keys and values, or a struct's fields. */
  private Cells[] parts = {};

  /** Whether the rows that are not selected, and the buffer of their bytes, must be left alone. */
  private boolean shared;

  public void start(ColumnVector target) {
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
      parts = Stream.generate(Cells::new).limit(children.length).toArray(Cells[]::new);
    }
    for (int i = 0; i < parts.length; i++) {
      parts[i].start(children[i]);
    }
    attach(target, false);
  }

  /** Starts on a column of primitives whose other rows hold someone else's results. */
  public void startOnSelected(ColumnVector target, VectorizedRowBatch batch) {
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
  public boolean[] expectNulls() {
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
      for (Cells field : parts) {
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

  public void setNull(int row) {
    allowNulls();
    column.isNull[row] = true;
    makeHarmless(row, row + 1);
  }

  public boolean isNull(int row) {
    return !column.noNulls && column.isNull[row];
  }

  public void setLong(int row, long value) {
    longs[row] = value;
  }

  public void setLongs(int firstRow, long[] values) {
    System.arraycopy(values, 0, longs, firstRow, values.length);
  }

  public void setBoolean(int row, boolean value) {
    longs[row] = value ? 1 : 0;
  }

  public void setDouble(int row, double value) {
    doubles[row] = value;
  }

  public void setDoubles(int firstRow, double[] values) {
    System.arraycopy(values, 0, doubles, firstRow, values.length);
  }

  /** For bytes that nobody changes afterwards. */
  public void setBytes(int row, byte[] bytes) {
    ((BytesColumnVector) column).setRef(row, bytes, 0, bytes.length);
  }

  public void copyBytes(int row, byte[] bytes, int length) {
    if (shared) {
      setBytes(row, Arrays.copyOf(bytes, length));
    } else {
      ((BytesColumnVector) column).setVal(row, bytes, 0, length);
    }
  }

  /** The value must fit the column's type. */
  public void setDecimal(int row, BigDecimal value) {
    HiveDecimals.write(value, ((DecimalColumnVector) column).vector[row]);
  }

  public void setTimestamp(int row, long epochSecond, int nanos) {
    ((TimestampColumnVector) column).time[row] = epochSecond * 1000 + nanos / 1_000_000;
    ((TimestampColumnVector) column).nanos[row] = nanos;
  }

  public Cells part(int index) {
    return parts[index];
  }

  /** Gives an array or a map so many rows of its parts, and tells the first of them. */
  public int setRange(int row, int length) {
    MultiValuedColumnVector ranges = (MultiValuedColumnVector) column;
    int first = ranges.childCount;
    ranges.offsets[row] = first;
    ranges.lengths[row] = length;
    ranges.childCount = Math.addExact(first, length);
    for (Cells part : parts) {
      part.reserve(ranges.childCount);
    }
    return first;
  }

  private void reserve(int rows) {
    if (rows > column.isNull.length) {
      column.ensureSize(Math.max(rows, 2 * column.isNull.length), true);
      attachAgain();
    }
  }

  private void attachAgain() {
    attach(column, false);
    for (Cells part : parts) {
      part.attachAgain();
    }
  }

  /** Whether these rows of a primitive type all hold different values. */
  public boolean areDistinct(int from, int to) {
    return Keys.areDistinct(column, from, to);
  }
}
