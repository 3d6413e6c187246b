package io.hivefn.runtime.core.collection;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The bulk operations of lazy collections take linear work, which is counted and not timed. */
class BulkCostTest {
  private static final int SIZE = 1000;
  private static final List<Integer> NUMBERS = IntStream.range(0, SIZE).boxed().toList();

  private long comparisons;

  /** A key that counts the work done on it. */
  private final class Key {
    final int number;

    Key(int number) {
      this.number = number;
    }

    @Override
    public boolean equals(Object other) {
      comparisons++;
      return other instanceof Key key && key.number == number;
    }

    @Override
    public int hashCode() {
      comparisons++;
      return number;
    }
  }

  /** The even numbers. It notes each size that a list has while this is read. */
  private static final class Witness extends AbstractCollection<Integer> {
    final Set<Integer> sizes = new HashSet<>();
    final List<Integer> list;

    Witness(List<Integer> list) {
      this.list = list;
    }

    @Override
    public boolean contains(Object number) {
      sizes.add(list.size());
      return (Integer) number % 2 == 0;
    }

    @Override
    public Iterator<Integer> iterator() {
      return NUMBERS.stream().filter(this::contains).iterator();
    }

    @Override
    public int size() {
      return SIZE / 2;
    }
  }

  /** A list that changed its size for each element would move all those behind it each time. */
  @Test
  void aListMovesItsElementsOnce() {
    Map<String, BiConsumer<List<Integer>, Collection<Integer>>> operations =
        Map.of(
            "removeAll",
            List::removeAll,
            "retainAll",
            List::retainAll,
            "removeIf",
            (list, evens) -> list.removeIf(evens::contains),
            "addAll",
            (list, evens) -> list.addAll(0, evens));
    operations.forEach(
        (name, operation) -> {
          for (List<Integer> list :
              List.of(
                  LazyCopy.of(NUMBERS),
                  LazyCopy.of(NUMBERS).subList(1, SIZE),
                  LazyCopy.of(NUMBERS).subList(1, SIZE).subList(1, SIZE / 2))) {
            Witness evens = new Witness(list);
            operation.accept(list, evens);
            assertThat(evens.sizes).as(name).hasSize(1).doesNotContain(list.size());
          }
        });
  }

  private List<Key> keys() {
    return NUMBERS.stream().map(Key::new).collect(toList());
  }

  private Map<Key, Integer> map() {
    return keys().stream().collect(toMap(key -> key, key -> 0, Integer::sum, LinkedHashMap::new));
  }

  @Test
  void aSetHashes() {
    assertHashes(() -> LazyCopy.of(new LinkedHashSet<>(keys())), keys());
  }

  @Test
  void theViewsOfAMapHash() {
    List<Integer> zeros = List.copyOf(map().values());
    for (Supplier<Map<Key, Integer>> maps :
        List.<Supplier<Map<Key, Integer>>>of(
            () -> LazyCopy.of(map()), () -> new LazyMap<>(keys(), zeros))) {
      assertHashes(() -> maps.get().keySet(), keys());
      assertHashes(() -> maps.get().entrySet(), List.copyOf(map().entrySet()));
    }
  }

  private <E> void assertHashes(Supplier<Set<E>> sets, List<E> elements) {
    Set<E> half = new HashSet<>(elements.subList(SIZE / 2, SIZE));
    Map<String, Consumer<Set<E>>> operations =
        Map.of(
            "containsAll", set -> assertThat(set.containsAll(half)).isTrue(),
            "removeAll", set -> set.removeAll(half),
            "retainAll", set -> set.retainAll(half),
            "clear", Set::clear);
    operations.forEach(
        (name, operation) -> {
          Set<E> set = sets.get();
          comparisons = 0;
          operation.accept(set);
          assertThat(comparisons).as(name).isLessThan(10L * SIZE);
        });
  }
}
