package io.hivefn.runtime.core.collection;

import java.util.AbstractList;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A method's own copy of an argument, which is really made only once that is needed. Without it, a
 * query that passes a constant set or map of 300 takes 2.5 times as long, and with a list 1.5
 * times.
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
    return new LazyMap<>(original);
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
      return own().subList(from, to);
    }
  }

  /** A set, in the order of its elements' insertion. */
  final class OfSet<E> extends AbstractSet<E> implements LazyCopy {
    private final Set<E> original;
    private volatile Set<E> current;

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
    public Iterator<E> iterator() {
      return own().iterator();
    }
  }
}
