package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.CopiedBytes;
import io.hivefn.runtime.core.sql.EpochDays;
import io.hivefn.runtime.core.sql.Numbers;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.row.HiveDecimals;
import java.math.BigDecimal;
import java.util.Arrays;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MultiValuedColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.jspecify.annotations.Nullable;

/**
 * One of Hive's column vectors, which is another for each batch. One class serves all types, so
 * that calls to it stay direct in a query that uses many.
 */
final class ColumnSource extends Source {
  private static final byte[] EMPTY = {};
  private static final LongColumnVector NONE = new LongColumnVector(0);

  private final SqlKind kind;
  private final ColumnSource[] parts;
  private ColumnVector column = NONE;
  private long batches;
  private boolean hasNulls;
  private long[] longs = NONE.vector;
  private double[] doubles = {};
  private boolean repeats;
  private long firstLong;
  private double firstDouble;
  private @Nullable Source lastCopy;
  private int lastFirst;
  private int lastCount;

  ColumnSource(SqlType type) {
    this(type.kind(), type.parts().stream().map(ColumnSource::new).toArray(ColumnSource[]::new));
  }

  private ColumnSource(SqlKind kind, ColumnSource[] parts) {
    this.kind = kind;
    this.parts = parts;
  }

  void load(ColumnVector vector) {
    column = vector;
    repeats = vector.isRepeating;
    repeatId = repeats ? ++batches : 0;
    hasNulls = !vector.noNulls;
    lastCopy = null;
    if (vector instanceof LongColumnVector) {
      longs = ((LongColumnVector) vector).vector;
      firstLong = longs.length == 0 ? 0 : longs[0]; // A batch of empty arrays has no elements.
    } else if (vector instanceof DoubleColumnVector) {
      doubles = ((DoubleColumnVector) vector).vector;
      firstDouble = doubles.length == 0 ? 0 : doubles[0];
    }
    for (int i = 0; i < parts.length; i++) {
      // A reader may leave out the fields of a struct that the query does not name.
      ColumnVector part = Vectors.partsOf(vector)[i];
      if (part != null) {
        parts[i].load(part);
      }
    }
  }

  private int indexOf(int row) {
    return repeats ? 0 : row;
  }

  /** The flag of each row, or null if no row is NULL. */
  boolean @Nullable [] nulls() {
    return hasNulls ? column.isNull : null;
  }

  @Override
  public boolean isNull(int at) {
    return hasNulls && column.isNull[indexOf(at)];
  }

  /** In this form the JIT moves the test out of a loop, and uses vector instructions. */
  @Override
  public long getLong(int at) {
    return repeats ? firstLong : longs[at];
  }

  @Override
  public double getDouble(int at) {
    if (kind != SqlKind.DOUBLE && kind != SqlKind.FLOAT) {
      return (double) getLong(at);
    }
    double value = repeats ? firstDouble : doubles[at];
    // Hive computes a float as a double, and rounds it only when it leaves the vector.
    return kind == SqlKind.FLOAT ? (float) value : value;
  }

  @Override
  public Object getValue(int at) {
    if (kind == SqlKind.DECIMAL) {
      return decimalAt(indexOf(at));
    }
    if (kind == SqlKind.TIMESTAMP) { // A wall-clock time, as if in UTC.
      TimestampColumnVector times = (TimestampColumnVector) column;
      return EpochDays.toTime(
          Math.floorDiv(times.time[indexOf(at)], 1000L), times.nanos[indexOf(at)]);
    }
    return kind == SqlKind.DATE ? EpochDays.toDate(getLong(at)) : boxed(kind, at);
  }

  private BigDecimal decimalAt(int index) {
    if (column instanceof DecimalColumnVector) {
      return HiveDecimals.read(((DecimalColumnVector) column).vector[index]);
    }
    return Numbers.withoutZeros(longs[index], ((Decimal64ColumnVector) column).scale);
  }

  @Override
  public <T> @Nullable T getBytes(int at, BytesForm<T> form) {
    BytesColumnVector bytes = (BytesColumnVector) column;
    int index = indexOf(at);
    byte[] buffer = bytes.vector[index]; // ORC leaves that of an empty string null.
    return form.convert(buffer == null ? EMPTY : buffer, bytes.start[index], bytes.length[index]);
  }

  @Override
  public int open(int at) {
    return kind == SqlKind.STRUCT
        ? indexOf(at)
        : (int) ((MultiValuedColumnVector) column).offsets[indexOf(at)];
  }

  @Override
  public int size(int at) {
    return (int) ((MultiValuedColumnVector) column).lengths[indexOf(at)];
  }

  @Override
  public Source part(int index) {
    return parts[index];
  }

  @Override
  public @Nullable Source copy(int first, int count) {
    for (int at = first; hasNulls && at < first + count; at++) {
      if (isNull(at)) {
        return null;
      }
    }
    if (repeats || column instanceof DoubleColumnVector) {
      return null;
    }
    if (column instanceof LongColumnVector) {
      // Without this, a query that takes the first of 100 longs takes a sixth longer.
      ColumnSource copy = new ColumnSource(kind, parts);
      copy.longs = Arrays.copyOfRange(longs, first, first + count);
      return copy;
    }
    BytesColumnVector bytes = (BytesColumnVector) column;
    if (lastCopy == null || lastCount != count || !repeatsLast(bytes, first)) {
      lastCopy = new CopiedBytes(bytes.vector, bytes.start, bytes.length, first, count);
      lastFirst = first;
      lastCount = count;
    }
    return lastCopy;
  }

  /**
   * Most maps have the keys of the row before, for which ORC points to one place in its dictionary.
   * Without this, a query that looks up one key takes a fifth longer.
   */
  private boolean repeatsLast(BytesColumnVector bytes, int first) {
    for (int i = 0; i < lastCount; i++) {
      if (bytes.start[first + i] != bytes.start[lastFirst + i]
          || bytes.length[first + i] != bytes.length[lastFirst + i]
          || bytes.vector[first + i] != bytes.vector[lastFirst + i]) {
        return false;
      }
    }
    return true;
  }
}
