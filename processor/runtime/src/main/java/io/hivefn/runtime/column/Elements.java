package io.hivefn.runtime.column;

import io.hivefn.runtime.common.ValueException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads an array's elements, or a map's keys or values, from a batch. It leaves their conversion
 * for later, until the method turns out to ask for most of them.
 */
public final class Elements<E> {
  /** So that the first rows alone do not decide. */
  private static final int SPARE_CONVERSIONS = 64;

  private final ColumnReader<E> column;
  private final String place;

  /** By how many conversions slices have been worth it; once negative, there are no more. */
  private long credit;

  private @Nullable Slice<E> last;

  /** The place is what an error puts before an element's number. */
  public Elements(ColumnReader<E> column, boolean areImmutable, String place) {
    this.column = column;
    this.place = place;
    credit = areImmutable ? SPARE_CONVERSIONS : -1;
  }

  /**
   * A {@link Slice}, or else a new list that may be changed.
   *
   * @param repeats whether the list will serve many rows
   */
  public List<@Nullable E> read(int start, int length, boolean repeats) {
    if (last != null) {
      credit += last.size() - 2L * last.conversions;
      last.conversions = 0; // It may serve again.
      last = null;
    }
    if (credit >= 0 && !repeats && !column.hasNullAmong(start, length)) {
      last = column.slice(start, length);
    }
    return last != null ? asNullable(last) : converted(start, length);
  }

  @SuppressWarnings("NullAway") // Nothing can be put into a slice.
  private List<@Nullable E> asNullable(Slice<E> slice) {
    return slice;
  }

  private List<@Nullable E> converted(int start, int length) {
    List<@Nullable E> values = new ArrayList<>(length);
    try {
      for (int row = start; row < start + length; row++) {
        values.add(column.getNullable(row));
      }
    } catch (ValueException e) {
      throw e.within(place + (values.size() + 1));
    }
    return values;
  }
}
