package io.hivefn.functions.arrays;

import static java.util.stream.Collectors.toCollection;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Arrays as sets. A result keeps the order in which its elements first come. */
public final class Sets {
  private Sets() {}

  /**
   * Gives an array without its repeated elements.
   *
   * @param array the array
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_distinct(array(3, 1, 3))", result = "[3,1]")
  public static <T> Set<@Nullable T> arrayDistinct(LinkedHashSet<@Nullable T> array) {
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
  public static <T> Set<@Nullable T> arrayUnion(
      LinkedHashSet<@Nullable T> first, List<@Nullable T> second) {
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
      List<@Nullable T> first, Set<@Nullable T> second) {
    return first.stream().filter(second::contains).collect(toCollection(LinkedHashSet::new));
  }

  /**
   * Gives the elements of an array that are not in another, each once.
   *
   * @param first an array
   * @param second what to leave out
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_except(array(1, 1, 2), array(2, 3))", result = "[1]")
  public static <T> Set<@Nullable T> arrayExcept(List<@Nullable T> first, Set<@Nullable T> second) {
    return first.stream()
        .filter(value -> !second.contains(value))
        .collect(toCollection(LinkedHashSet::new));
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
      List<@Nullable T> first, Set<@Nullable T> second) {
    boolean hasNull = second.contains(null);
    for (T value : first) {
      if (value == null) {
        hasNull = true;
      } else if (second.contains(value)) {
        return true;
      }
    }
    return hasNull && !first.isEmpty() && !second.isEmpty() ? null : Boolean.FALSE;
  }
}
