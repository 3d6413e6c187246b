package io.hivefn.runtime.common;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Consumer;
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
  final class OfList<E> extends AbstractList<E> implements LazyCopy, RandomAccess {
    private final List<E> original;
    private List<E> current;

    OfList(List<E> original) {
      this.original = original;
      current = original;
    }

    @SuppressWarnings("ReferenceEquality") // The question is whether it is still that object.
    private List<E> own() {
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
    public boolean removeIf(Predicate<? super E> filter) {
      modCount++;
      return own().removeIf(filter);
    }

    @Override
    protected void removeRange(int from, int to) {
      modCount++;
      own().subList(from, to).clear();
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
          ? new Walk<>(original.iterator(), element -> element, this::remove)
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
    public Set<Map.Entry<K, V>> entrySet() {
      return new AbstractSet<Map.Entry<K, V>>() {
        @Override
        public int size() {
          return current.size();
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // As above.
        public Iterator<Map.Entry<K, V>> iterator() {
          return current == original
              ? new Walk<>(
                  original.entrySet().iterator(),
                  OfMap.this::writingThrough,
                  entry -> own().remove(entry.getKey()))
              : current.entrySet().iterator();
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
    private final UnaryOperator<E> view;
    private final Consumer<E> removal;
    private @Nullable E last;
    private boolean mayRemove;

    Walk(Iterator<E> original, UnaryOperator<E> view, Consumer<E> removal) {
      this.original = original;
      this.view = view;
      this.removal = removal;
    }

    @Override
    public boolean hasNext() {
      return original.hasNext();
    }

    @Override
    public E next() {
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
      mayRemove = false;
      removal.accept(last);
    }
  }
}
