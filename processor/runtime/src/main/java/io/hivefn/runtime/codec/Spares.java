package io.hivefn.runtime.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Writables that longer results have left over, for the next results to overwrite. */
final class Spares {
  private final Deque<Object> left = new ArrayDeque<>();

  /**
   * An earlier array or a new one, of this size. A plain list, since Hive may fold it into a plan.
   */
  @SuppressWarnings("unchecked") // The spare is an earlier result.
  List<@Nullable Object> listOf(@Nullable Object spare, int size) {
    List<@Nullable Object> list =
        spare == null ? new ArrayList<>(size) : (List<@Nullable Object>) spare;
    while (list.size() > size) {
      Object last = list.remove(list.size() - 1);
      if (last != null) {
        left.push(last);
      }
    }
    while (list.size() < size) {
      list.add(left.poll());
    }
    return list;
  }
}
