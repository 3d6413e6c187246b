package io.hivefn.functions.arrays;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Arrays as sets. A result keeps the order in which its elements first come. */
public final class Sets {
  /** For so few elements or searches, hashing costs more than it saves. */
  private static final int FEW = 4;

  private Sets() {}

  /**
   * Gives an array without its repeated elements.
   *
   * @param array the array
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_distinct(array(3, 1, 3))", result = "[3,1]")
  public static <T> Set<@Nullable T> arrayDistinct(Set<@Nullable T> array) {
    return array;
  }

  /**
   * Gives the elements that are in either of two arrays, each once.
   *
   * @param first an array
   * @param second another
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_union(array(1, 2), array(2, 3))", result = "[1,2,3]")
  public static <T> Set<@Nullable T> arrayUnion(Set<@Nullable T> first, List<@Nullable T> second) {
    first.addAll(second);
    return first;
  }

  /**
   * Gives the elements that are in both of two arrays, each once.
   *
   * @param first an array, which sets the order
   * @param second another
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_intersect(array(1, 2, 2), array(2, 3))", result = "[2]")
  public static <T> Set<@Nullable T> arrayIntersect(
      List<@Nullable T> first, List<@Nullable T> second) {
    return select(first, second, true);
  }

  /**
   * Gives the elements of an array that are not in another, each once.
   *
   * @param first an array
   * @param second what to leave out
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_except(array(1, 1, 2), array(2, 3))", result = "[1]")
  public static <T> Set<@Nullable T> arrayExcept(
      List<@Nullable T> first, List<@Nullable T> second) {
    return select(first, second, false);
  }

  private static <T> Set<@Nullable T> select(
      List<@Nullable T> first, List<@Nullable T> second, boolean inSecond) {
    Collection<@Nullable T> others = searchable(second, first.size());
    Set<@Nullable T> selected = new LinkedHashSet<>();
    for (T value : first) {
      if (others.contains(value) == inSecond) {
        selected.add(value);
      }
    }
    return selected;
  }

  private static <T> Collection<@Nullable T> searchable(List<@Nullable T> array, int searches) {
    return Math.min(array.size(), searches) <= FEW ? array : new HashSet<>(array);
  }

  /**
   * Tells whether two arrays share an element.
   *
   * @param first an array
   * @param second another
   * @return NULL if only a NULL element could be shared
   */
  @HiveFunction
  @Example(sql = "arrays_overlap(array(1, 2), array(2, 3))", result = "true")
  public static <T> @Nullable Boolean arraysOverlap(
      List<@Nullable T> first, List<@Nullable T> second) {
    Collection<@Nullable T> others = searchable(second, first.size());
    boolean hasNull = others.contains(null);
    for (T value : first) {
      if (value == null) {
        hasNull = true;
      } else if (others.contains(value)) {
        return true;
      }
    }
    return (hasNull && !first.isEmpty() && !second.isEmpty()) ? null : Boolean.FALSE;
  }
}
