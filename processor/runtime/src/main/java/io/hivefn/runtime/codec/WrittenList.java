package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Overwrites the elements of a written array for the next row, where their writer can. */
final class WrittenList<E> {
  private final ValueWriter<E> writer;

  /** What is left of longer rows. */
  private final Deque<Object> spares = new ArrayDeque<>();

  WrittenList(ValueWriter<E> writer) {
    this.writer = writer;
  }

  /** A plain list, since Hive may fold it into a plan. */
  List<@Nullable Object> refill(
      List<@Nullable Object> written, Collection<? extends @Nullable E> values) {
    while (!written.isEmpty()) {
      Object last = written.remove(written.size() - 1);
      if (last != null) {
        spares.push(last);
      }
    }
    try {
      for (E value : values) {
        written.add(value == null ? null : writer.write(value, spares.poll()));
      }
    } catch (ValueException e) {
      throw e.within("element " + (written.size() + 1));
    }
    return written;
  }
}
