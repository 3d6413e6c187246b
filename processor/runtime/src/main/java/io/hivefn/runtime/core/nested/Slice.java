package io.hivefn.runtime.core.nested;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.sql.CopiedBytes;
import io.hivefn.runtime.core.sql.Source;
import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Some values that were copied as they are stored, and are converted only when they are asked for.
 * Without it, a query that looks up one key in a column of maps takes up to a third longer.
 */
final class Slice<T> extends AbstractList<T> implements RandomAccess {
  private final ValueReader<T> reader;
  private final Source copy;
  private final int size;

  /** Only steers {@link Elements}, so threads may race. */
  int conversions;

  /** The reader must be plain, and its values immutable. */
  Slice(ValueReader<T> reader, Source copy, int size) {
    this.reader = reader;
    this.copy = copy;
    this.size = size;
  }

  /**
   * The index of the first equal element from one end, by steps of 1 or -1; -1 if there is none.
   */
  private int find(Object value, int first, int step) {
    byte[] bytes = copy instanceof CopiedBytes ? reader.onlyBytesOf(value) : null;
    Long whole = reader.onlyLongOf(value);
    for (int index = first; index >= 0 && index < size; index += step) {
      if (bytes != null
          ? ((CopiedBytes) copy).holds(index, bytes)
          : whole != null ? copy.getLong(index) == whole : value.equals(get(index))) {
        return index;
      }
    }
    return -1;
  }

  @Override
  public T get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size);
    }
    conversions++;
    return requireNonNull(reader.read(copy, index));
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean contains(@Nullable Object value) {
    return indexOf(value) >= 0;
  }

  @Override
  public int indexOf(@Nullable Object value) {
    return value == null ? -1 : find(value, 0, 1);
  }

  @Override
  public int lastIndexOf(@Nullable Object value) {
    return value == null ? -1 : find(value, size - 1, -1);
  }
}
