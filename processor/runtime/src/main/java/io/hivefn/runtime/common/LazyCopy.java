package io.hivefn.runtime.common;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A method's own copy of an argument, which is really made only once that is needed.
 *
 * <p>No constructor here is private: on Java 8 bytecode the JIT could not inline it.
 */
public interface LazyCopy {
  static <E> List<E> of(List<E> original) {
    return new OfList<>(original);
  }

  static <E> Set<E> of(Set<E> original) {
    return new OfSet<>(original);
  }

  static <K, V> Map<K, V> of(Map<K, V> original) {
    return new OfMap<>(original);
  }

  /** A list. */
  class OfList<E> extends AbstractList<E> implements LazyCopy, RandomAccess {
    private final List<E> original;
    private List<E> current;

    OfList(List<E> original) {
      this.original = original;
      current = original;
    }

    @SuppressWarnings("ReferenceEquality") // The question is whether it is still that object.
    List<E> own() {
      current = current == original ? new ArrayList<>(original) : current;
      return current;
    }

    @Override
    public E get(int index) {
      return current.get(index);
    }

    @Override
    public int size() {
      return current.size();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return current.contains(element);
    }

    @Override
    public int indexOf(@Nullable Object element) {
      return current.indexOf(element);
    }

    @Override
    public E set(int index, E element) {
      return own().set(index, element);
    }

    @Override
    public void add(int index, E element) {
      modCount++;
      own().add(index, element);
    }

    @Override
    public E remove(int index) {
      modCount++;
      return own().remove(index);
    }

    @Override
    public boolean addAll(Collection<? extends E> elements) {
      return addAll(size(), elements);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> elements) {
      return counted(own().addAll(index, elements));
    }

    @Override
    public boolean removeAll(Collection<?> elements) {
      return removeIf(elements::contains);
    }

    @Override
    public boolean retainAll(Collection<?> elements) {
      Predicate<E> isKept = elements::contains;
      return removeIf(isKept.negate());
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
      return counted(own().removeIf(filter));
    }

    private boolean counted(boolean hasChanged) {
      modCount += hasChanged ? 1 : 0;
      return hasChanged;
    }

    @Override
    protected void removeRange(int from, int to) {
      modCount++;
      own().subList(from, to).clear();
    }

    @Override
    public List<E> subList(int from, int to) {
      return new Part<>(super.subList(from, to));
    }
  }

  /** Wraps AbstractList's view of a range, which would remove its elements one by one. */
  final class Part<E> extends OfList<E> {
    private final List<E> view;

    Part(List<E> view) {
      super(view);
      this.view = view;
    }

    @Override
    List<E> own() {
      return view;
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
      List<E> kept = new ArrayList<>(view);
      if (!kept.removeIf(filter)) {
        return false;
      }
      clear();
      addAll(kept);
      return true;
    }
  }

  /** A set, in the order of its elements' insertion. */
  final class OfSet<E> extends AbstractSet<E> implements LazyCopy {
    private final Set<E> original;
    private Set<E> current;

    OfSet(Set<E> original) {
      this.original = original;
      current = original;
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private Set<E> own() {
      current = current == original ? new LinkedHashSet<>(original) : current;
      return current;
    }

    @Override
    public int size() {
      return current.size();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return current.contains(element);
    }

    @Override
    public boolean add(E element) {
      return own().add(element);
    }

    @Override
    public boolean remove(@Nullable Object element) {
      return own().remove(element);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // As above.
    public Iterator<E> iterator() {
      return current == original
          ? new Walk<>(original, this, element -> element, this::remove)
          : current.iterator();
    }
  }

  /** A map, in the order of its keys' insertion. */
  final class OfMap<K, V> extends AbstractMap<K, V> implements LazyCopy {
    private final Map<K, V> original;
    private Map<K, V> current;

    OfMap(Map<K, V> original) {
      this.original = original;
      current = original;
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private Map<K, V> own() {
      current = current == original ? new LinkedHashMap<>(original) : current;
      return current;
    }

    @Override
    public int size() {
      return current.size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return current.containsKey(key);
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
      return current.get(key);
    }

    @Override
    public @Nullable V put(K key, V value) {
      return own().put(key, value);
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
      return own().remove(key);
    }

    @Override
    public Set<K> keySet() {
      return viewOf(Map::keySet, key -> key, key -> key);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
      return viewOf(Map::entrySet, this::writingThrough, Map.Entry::getKey);
    }

    private <E> Set<E> viewOf(
        Function<Map<K, V>, Set<E>> part, UnaryOperator<E> shown, Function<E, K> keyOf) {
      return new AbstractSet<E>() {
        @Override
        public int size() {
          return current.size();
        }

        @Override
        public boolean contains(@Nullable Object element) {
          return part.apply(current).contains(element);
        }

        @Override
        public boolean remove(@Nullable Object element) {
          return part.apply(own()).remove(element);
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // As above.
        public Iterator<E> iterator() {
          return current == original
              ? new Walk<>(
                  part.apply(original), this, shown, element -> own().remove(keyOf.apply(element)))
              : part.apply(current).iterator();
        }
      };
    }

    @SuppressWarnings("serial") // It is never serialized.
    private Map.Entry<K, V> writingThrough(Map.Entry<K, V> entry) {
      return new SimpleEntry<K, V>(
          entry.getKey(), current.getOrDefault(entry.getKey(), entry.getValue())) {
        @Override
        public V setValue(V value) {
          put(getKey(), value);
          return super.setValue(value);
        }
      };
    }
  }

  /** Walks through the original, and removes from the copy. */
  final class Walk<E> implements Iterator<E> {
    private final Iterator<E> original;
    private final Set<E> copy;
    private final UnaryOperator<E> view;
    private final Consumer<E> removal;
    private @Nullable E last;
    private boolean mayRemove;
    private int expectedSize;

    Walk(Set<E> original, Set<E> copy, UnaryOperator<E> view, Consumer<E> removal) {
      this.original = original.iterator();
      this.copy = copy;
      expectedSize = original.size();
      this.view = view;
      this.removal = removal;
    }

    @Override
    public boolean hasNext() {
      return original.hasNext();
    }

    @Override
    public E next() {
      requireUnchanged();
      E next = view.apply(original.next());
      last = next;
      mayRemove = true;
      return next;
    }

    @Override
    public void remove() {
      if (!mayRemove) {
        throw new IllegalStateException();
      }
      requireUnchanged();
      mayRemove = false;
      removal.accept(last);
      expectedSize--;
    }

    private void requireUnchanged() {
      if (copy.size() != expectedSize) {
        throw new ConcurrentModificationException();
      }
    }
  }
}
