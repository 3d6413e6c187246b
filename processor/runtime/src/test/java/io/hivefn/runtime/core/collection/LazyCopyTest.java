package io.hivefn.runtime.core.collection;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** A lazy copy behaves as the JDK's real one, and leaves the original alone. */
class LazyCopyTest {
  private static final List<Integer> ORIGINAL = List.of(3, 1, 4, 5, 9, 2, 6);

  private static <C> void assertAlike(
      List<Integer> steps,
      Supplier<C> originals,
      UnaryOperator<C> lazily,
      List<Function<C, Object>> operations) {
    C original = originals.get();
    C lazy = lazily.apply(original);
    C real = originals.get();
    for (int step : steps) {
      Function<C, Object> operation = operations.get(step % operations.size());
      assertThat(operation.apply(lazy)).isEqualTo(operation.apply(real));
      assertThat(lazy).hasToString(real.toString()).isEqualTo(real);
    }
    assertThat(original).hasToString(originals.get().toString());
  }

  private static <C> Function<C, Object> doing(Consumer<C> change) {
    return container -> {
      change.accept(container);
      return "";
    };
  }

  private static void removeFirst(Iterable<?> items) {
    Iterator<?> walk = items.iterator();
    if (walk.hasNext()) {
      walk.next();
      walk.remove();
    }
  }

  @Property(seed = "1", tries = 300)
  @SuppressWarnings("ModifyingCollectionWithItself") // An ArrayList allows it.
  void list(@ForAll @Size(max = 4) List<@IntRange(max = 99) Integer> steps) {
    LazyCopyTest.<List<Integer>>assertAlike(
        steps,
        () -> new ArrayList<>(ORIGINAL),
        LazyCopy::of,
        List.of(
            list -> list.add(7),
            list -> list.remove((Object) 4),
            list -> list.indexOf(5),
            list -> list.retainAll(Set.of(1, 2)),
            list -> list.removeIf(n -> n > 4),
            list -> list.addAll(list),
            list -> list.addAll(0, list.subList(0, list.size() / 2)),
            list -> list.removeAll(list),
            list -> list.subList(list.size() / 2, list.size()).removeAll(Set.of(9, 6)),
            doing(Collections::sort),
            doing(Collections::reverse),
            doing(List::clear),
            doing(list -> list.replaceAll(n -> -n)),
            doing(list -> list.subList(0, list.size() / 2).clear()),
            doing(LazyCopyTest::removeFirst)));
  }

  @Property(seed = "2", tries = 300)
  void set(@ForAll @Size(max = 4) List<@IntRange(max = 99) Integer> steps) {
    LazyCopyTest.<Set<Integer>>assertAlike(
        steps,
        () -> new LinkedHashSet<>(ORIGINAL),
        LazyCopy::of,
        List.of(
            set -> set.add(7),
            set -> set.remove(4),
            set -> set.contains(5),
            set -> set.retainAll(Set.of(1, 2)),
            set -> set.removeAll(ORIGINAL.subList(0, 3)),
            doing(Set::clear),
            doing(LazyCopyTest::removeFirst)));
  }

  @Property(seed = "3", tries = 300)
  void map(@ForAll @Size(max = 4) List<@IntRange(max = 99) Integer> steps) {
    LazyCopyTest.<Map<Integer, Integer>>assertAlike(
        steps,
        () -> ORIGINAL.stream().collect(toMap(n -> n, n -> n * n, (a, b) -> a, LinkedHashMap::new)),
        LazyCopy::of,
        List.of(
            map -> map.put(4, 0),
            map -> map.remove(5),
            map -> map.merge(1, 1, Integer::sum),
            map -> map.keySet().remove(9),
            map -> map.values().removeIf(n -> n > 10),
            map -> map.getOrDefault(2, 0),
            doing(Map::clear),
            doing(map -> map.replaceAll(Integer::sum)),
            doing(map -> removeFirst(map.entrySet()))));
  }
}
