package io.hivefn.runtime.column;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.jspecify.annotations.Nullable;

/** Reads the values of one column vector, which is another for each batch. */
public abstract class ColumnReader<T> {
  protected boolean repeating = true;
  protected boolean hasNulls;
  protected boolean[] isNull = {false};

  protected ColumnReader() {}

  public final void load(ColumnVector vector) {
    repeating = vector.isRepeating;
    hasNulls = !vector.noNulls;
    isNull = vector.isNull;
    setVector(vector);
  }

  protected abstract void setVector(ColumnVector vector);

  public final boolean isRepeating() {
    return repeating;
  }

  /** The flag of each row, or null if no row is NULL. */
  public final boolean @Nullable [] nulls() {
    return hasNulls ? isNull : null;
  }

  public final boolean isNull(int row) {
    return hasNulls && isNull[repeating ? 0 : row];
  }

  /** The value of a row that is not NULL. A conversion may still give null. */
  public abstract @Nullable T get(int row);

  public final @Nullable T getNullable(int row) {
    return isNull(row) ? null : get(row);
  }

  public final boolean hasNullAmong(int start, int length) {
    for (int row = start; hasNulls && row < start + length; row++) {
      if (isNull(row)) {
        return true;
      }
    }
    return false;
  }

  /** A copy of rows that are not NULL; null if converting them at once costs no more. */
  public @Nullable Slice<T> slice(int start, int length) {
    return null;
  }

  /** Reads the row each time that the method asks. */
  public final Supplier<@Nullable T> lazily(int row) {
    return () -> getNullable(row);
  }

  /** Whether reading never fails, never gives null, and costs too little to be worth saving. */
  public boolean isPlain() {
    return false;
  }

  /** The same as {@link #get} for a Java primitive, without a box. */
  public long getLong(int row) {
    return ((Number) requireNonNull(get(row))).longValue();
  }

  public float getFloat(int row) {
    return ((Number) requireNonNull(get(row))).floatValue();
  }

  public double getDouble(int row) {
    return ((Number) requireNonNull(get(row))).doubleValue();
  }

  public boolean getBoolean(int row) {
    return (Boolean) requireNonNull(get(row));
  }

  /** A reader of what a conversion makes of these values. */
  public final <R> ColumnReader<R> map(Function<? super T, @Nullable R> conversion) {
    ColumnReader<T> source = this;
    return new ColumnReader<R>() {
      @Override
      protected void setVector(ColumnVector vector) {
        source.load(vector);
      }

      @Override
      public @Nullable R get(int row) {
        T value = source.get(row);
        return value == null ? null : conversion.apply(value);
      }
    };
  }
}
