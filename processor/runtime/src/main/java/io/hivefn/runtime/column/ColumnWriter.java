package io.hivefn.runtime.column;

import org.jspecify.annotations.Nullable;

/** Puts values of one Java type into a column. */
@FunctionalInterface
public interface ColumnWriter<T> {
  void write(Cells cells, int row, T value);

  default void writeNullable(Cells cells, int row, @Nullable T value) {
    if (value == null) {
      cells.setNull(row);
    } else {
      write(cells, row, value);
    }
  }
}
