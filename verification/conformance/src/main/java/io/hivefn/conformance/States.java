package io.hivefn.conformance;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Aggregates whose states hold more than their fields' declared types say. */
public final class States {
  private States() {}

  /** Its heap is made at the first row, with the largest on top. */
  @HiveFunction
  static void twoSmallest(Heap state, long value, @Default("reversed") String order) {
    if (state.heap == null) {
      state.heap =
          new PriorityQueue<>(
              order.equals("reversed")
                  ? Comparator.<Long>reverseOrder()
                  : Comparator.<Long>comparingLong(each -> -each));
    }
    state.offer(value);
  }

  static final class Heap {
    @Nullable Queue<Long> heap;

    void offer(long value) {
      requireNonNull(heap).add(value);
      if (heap.size() > 2) {
        heap.remove();
      }
    }

    void merge(Heap other) {
      requireNonNull(other.heap).forEach(this::offer);
    }

    List<Long> result() {
      return heap == null ? new ArrayList<>() : heap.stream().sorted().collect(toList());
    }
  }

  /** Gives the values in the order of a nested set of the named kind. */
  @HiveFunction
  static void inOrder(Nest state, long value, @Default("tree") String kind) {
    state.sets.computeIfAbsent("all", key -> setOf(kind)).add(value);
  }

  private static Set<Long> setOf(String kind) {
    if (kind.equals("descending")) {
      return new TreeSet<Long>().descendingSet();
    }
    return kind.equals("tree") ? new TreeSet<>() : Collections.synchronizedSet(new TreeSet<>());
  }

  static final class Nest {
    final Map<String, Set<Long>> sets = new HashMap<>();

    void merge(Nest other) {
      requireNonNull(sets.get("all")).addAll(requireNonNull(other.sets.get("all")));
    }

    List<Long> result() {
      return new ArrayList<>(sets.getOrDefault("all", Collections.emptySet()));
    }
  }

  /** Keeps its argument. */
  @HiveFunction
  static void leastText(Least least, Text text) {
    if (least.text == null || text.compareTo(least.text) < 0) {
      least.text = text;
    }
  }

  static final class Least {
    @Nullable Text text;

    void merge(Least other) {
      leastText(this, requireNonNull(other.text));
    }

    @Nullable Text result() {
      return text;
    }
  }

  /** Sets up the named oddity; the result says what is left of each. */
  @HiveFunction
  static void oddity(Oddities state, String name) {
    state.all.add(state.last);
    state.descending = true;
    state.byFlag.addAll(Arrays.asList(1, 2));
    state.half = "😀".substring(0, 1);
    state.parted = new ArrayList<>();
    if (name.equals("subclass")) {
      state.last = new Cell() {};
    } else if (name.equals("access order")) {
      state.recent = new LinkedHashMap<>(4, 1, true);
    } else if (name.equals("other comparator")) {
      state.byKey = new TreeSet<>(Comparator.comparing(each -> -each));
      state.byKey.addAll(state.byFlag);
    }
  }

  static class Cell {
    int value;
  }

  static final class Oddities {
    final TreeSet<Integer> byFlag = new TreeSet<>((a, b) -> this.descending ? b - a : a - b);
    boolean descending;
    TreeSet<Integer> byKey = new TreeSet<>(Comparator.comparing(each -> each));
    List<Cell> all = new ArrayList<>();
    List<Cell> parted = all;
    Cell last = new Cell();
    Map<String, Long> recent = Collections.emptyMap();
    String half = "";

    void merge(Oddities other) {}

    String result() {
      return byFlag + " " + all.contains(last) + " " + parted.size() + " " + (int) half.charAt(0);
    }
  }
}
