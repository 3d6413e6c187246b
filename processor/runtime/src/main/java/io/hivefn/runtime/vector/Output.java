package io.hivefn.runtime.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.scalar.ScalarOverload;
import io.hivefn.runtime.type.JavaArrays;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The column that a loop fills. Hive reuses it between batches and between expressions. */
public final class Output {
  private static final byte[] EMPTY = {};

  private final ScalarOverload overload;
  private ColumnVector column = new LongColumnVector(0);
  private long[] longs = {};
  private double[] doubles = {};

  /** Whether the rows that are not selected, and the buffer of their bytes, must be left alone. */
  private boolean shared;

  Output(ScalarOverload overload) {
    this.overload = overload;
  }

  void start(ColumnVector target) {
    clear(target);
    attach(target, false);
  }

  /** Starts on a column whose other rows hold someone else's results. */
  void startOnSelected(ColumnVector target, VectorizedRowBatch batch, boolean allNull) {
    attach(target, true);
    target.isRepeating = false;
    for (int i = 0; i < batch.size; i++) {
      int row = batch.selected[i];
      target.isNull[row] = false;
      makeHarmless(target, row, row + 1);
      if (allNull) {
        setNull(row);
      }
    }
  }

  private void attach(ColumnVector target, boolean isShared) {
    column = target;
    shared = isShared;
    if (target instanceof LongColumnVector) {
      longs = ((LongColumnVector) target).vector;
    } else if (target instanceof DoubleColumnVector) {
      doubles = ((DoubleColumnVector) target).vector;
    } else if (target instanceof ListColumnVector) {
      ((ListColumnVector) target).childCount = 0;
      clear(((ListColumnVector) target).child);
    }
  }

  private static void clear(ColumnVector vector) {
    vector.isRepeating = false;
    if (!vector.noNulls) {
      Arrays.fill(vector.isNull, false);
      vector.noNulls = true;
    }
    if (vector instanceof BytesColumnVector) {
      ((BytesColumnVector) vector).initBuffer();
    }
  }

  /** The flags for the caller to set, before any value is written. */
  boolean[] expectNulls() {
    if (column.noNulls) {
      allowNulls(column);
      makeHarmless(column, 0, shared ? 0 : column.isNull.length);
    }
    return column.isNull;
  }

  /** Some of Hive 2.3's built-ins divide by the values of NULL rows too, or copy them. */
  private static void makeHarmless(ColumnVector vector, int from, int to) {
    if (vector instanceof LongColumnVector) {
      Arrays.fill(((LongColumnVector) vector).vector, from, to, 1);
    } else if (vector instanceof BytesColumnVector) {
      for (int row = from; row < to; row++) {
        ((BytesColumnVector) vector).setRef(row, EMPTY, 0, 0);
      }
    }
  }

  /** While noNulls is true, an earlier expression may have left any flags. */
  private static void allowNulls(ColumnVector vector) {
    if (vector.noNulls) {
      Arrays.fill(vector.isNull, false);
      vector.noNulls = false;
    }
  }

  void setNull(int row) {
    put(column, row, null);
  }

  public void set(int row, boolean value) {
    longs[row] = value ? 1 : 0;
  }

  public void set(int row, long value) {
    longs[row] = value;
  }

  public void set(int row, double value) {
    doubles[row] = value;
  }

  public void set(int row, @Nullable Object value) {
    put(column, row, value);
  }

  /** Gives the row NULL if the function asks for that on this exception, and throws it if not. */
  public void fail(int row, Throwable thrown) throws Throwable {
    if (!overload.givesNull(thrown)) {
      throw thrown;
    }
    setNull(row);
  }

  private void put(ColumnVector vector, int index, @Nullable Object value) {
    if (value instanceof String) {
      byte[] bytes = ((String) value).getBytes(UTF_8);
      ((BytesColumnVector) vector).setRef(index, bytes, 0, bytes.length);
    } else if (value instanceof Text) {
      putCopy(
          (BytesColumnVector) vector, index, ((Text) value).getBytes(), ((Text) value).getLength());
    } else {
      putOther(vector, index, value);
    }
  }

  private void putCopy(BytesColumnVector vector, int index, byte[] bytes, int length) {
    if (shared) {
      vector.setRef(index, Arrays.copyOf(bytes, length), 0, length);
    } else {
      vector.setVal(index, bytes, 0, length);
    }
  }

  private void putOther(ColumnVector vector, int index, @Nullable Object value) {
    if (value == null) {
      allowNulls(vector);
      vector.isNull[index] = true;
      makeHarmless(vector, index, index + 1);
    } else if (value instanceof Optional) {
      put(vector, index, ((Optional<?>) value).orElse(null));
    } else if (vector instanceof ListColumnVector) {
      putList(
          (ListColumnVector) vector,
          index,
          value instanceof Collection ? (Collection<?>) value : JavaArrays.asList(value));
    } else if (vector instanceof LongColumnVector) {
      ((LongColumnVector) vector).vector[index] =
          value instanceof Boolean ? ((Boolean) value ? 1 : 0) : ((Number) value).longValue();
    } else if (vector instanceof DoubleColumnVector) {
      ((DoubleColumnVector) vector).vector[index] = ((Number) value).doubleValue();
    } else if (value instanceof Enum) {
      put(vector, index, ((Enum<?>) value).name());
    } else {
      putCopy((BytesColumnVector) vector, index, (byte[]) value, ((byte[]) value).length);
    }
  }

  private void putList(ListColumnVector list, int row, Collection<?> elements) {
    int needed = list.childCount + elements.size();
    if (needed > list.child.isNull.length) {
      list.child.ensureSize(Math.max(needed, 2 * list.child.isNull.length), true);
    }
    list.offsets[row] = list.childCount;
    list.lengths[row] = elements.size();
    for (Object element : elements) {
      list.child.isNull[list.childCount] = false;
      put(list.child, list.childCount++, element);
    }
  }
}
