package io.hivefn.runtime.column;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** A column that is being filled. Hive reuses it between batches and between expressions. */
public final class Cells {
  private static final byte[] EMPTY = {};

  private ColumnVector column = new LongColumnVector(0);
  private long[] longs = {};
  private double[] doubles = {};
  private @Nullable Cells elements;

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
    } else if (target instanceof ListColumnVector) {
      ((ListColumnVector) target).childCount = 0;
      elements = elements == null ? new Cells() : elements;
      elements.start(((ListColumnVector) target).child);
    }
    attach(target, false);
  }

  /** Starts on a column whose other rows hold someone else's results. */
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

  /** Some of Hive 2.3's built-ins divide by the values of NULL rows too, or copy them. */
  private void makeHarmless(int from, int to) {
    if (column instanceof LongColumnVector) {
      Arrays.fill(longs, from, to, 1);
    } else if (column instanceof BytesColumnVector) {
      for (int row = from; row < to; row++) {
        setBytes(row, EMPTY);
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

  public void setLong(int row, long value) {
    longs[row] = value;
  }

  public void setBoolean(int row, boolean value) {
    longs[row] = value ? 1 : 0;
  }

  public void setDouble(int row, double value) {
    doubles[row] = value;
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

  public <E> void setList(
      int row, Collection<? extends @Nullable E> values, ColumnWriter<E> writer) {
    ListColumnVector list = (ListColumnVector) column;
    Cells cells = requireNonNull(elements);
    int needed = list.childCount + values.size();
    if (needed > list.child.isNull.length) {
      list.child.ensureSize(Math.max(needed, 2 * list.child.isNull.length), true);
      cells.attach(list.child, false);
    }
    list.offsets[row] = list.childCount;
    list.lengths[row] = values.size();
    for (E value : values) {
      list.child.isNull[list.childCount] = false;
      writer.writeNullable(cells, list.childCount++, value);
    }
  }
}
