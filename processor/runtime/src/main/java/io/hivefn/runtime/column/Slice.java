package io.hivefn.runtime.column;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a column, copied as they are stored. Each is converted only when it is asked for, so
 * the values must be immutable.
 */
public abstract class Slice<T> extends AbstractList<T> implements RandomAccess {
  private final int size;

  /** Only steers {@link Elements}, so threads may race. */
  int conversions;

  protected Slice(int size) {
    this.size = size;
  }

  protected abstract T convert(int index);

  /**
   * The index of the first equal element from one end, by steps of 1 or -1; -1 if there is none.
   */
  public int find(Object value, int first, int step) {
    for (int index = first; index >= 0 && index < size; index += step) {
      if (value.equals(get(index))) {
        return index;
      }
    }
    return -1;
  }

  @Override
  public final T get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size);
    }
    conversions++;
    return convert(index);
  }

  @Override
  public final int size() {
    return size;
  }

  @Override
  public final boolean contains(@Nullable Object value) {
    return indexOf(value) >= 0;
  }

  @Override
  public final int indexOf(@Nullable Object value) {
    return value == null ? -1 : find(value, 0, 1);
  }

  @Override
  public final int lastIndexOf(@Nullable Object value) {
    return value == null ? -1 : find(value, size - 1, -1);
  }
}
