package io.hivefn.runtime.type;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves contents into a container that already exists, so that it keeps its class and order. */
final class Refill {
  private Refill() {}

  /** Returns false if the target cannot take the contents. */
  @SuppressWarnings("unchecked") // Both are values of one declared field.
  static boolean into(@Nullable Object target, @Nullable Object contents) {
    if (target == null || contents == null) {
      return target == null && contents == null;
    }
    try {
      if (target instanceof Map) {
        ((Map<?, ?>) target).clear();
        ((Map<Object, Object>) target).putAll((Map<?, ?>) contents);
        return true;
      }
      if (target instanceof Collection) {
        ((Collection<?>) target).clear();
        ((Collection<Object>) target).addAll((Collection<?>) contents);
        return true;
      }
    } catch (UnsupportedOperationException immutable) {
      return false;
    }
    int length = Array.getLength(contents);
    if (Array.getLength(target) != length) {
      return false;
    }
    System.arraycopy(contents, 0, target, 0, length);
    return true;
  }
}
