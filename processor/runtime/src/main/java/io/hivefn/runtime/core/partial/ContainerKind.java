package io.hivefn.runtime.core.partial;

import io.hivefn.runtime.core.collection.FieldMap;
import io.hivefn.runtime.core.collection.LazyCopy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says in one number how a collection or a map behaves, so that its like can be made again. */
@SuppressWarnings("JdkObsolete") // The choice of class is the user's.
final class ContainerKind {
  /** Any list or unchangeable container, for which the declared type's usual class will do. */
  static final int ORDINARY = -1;

  /** One with a comparator or a class of its own, which only the user's code can make. */
  static final int CUSTOM = -2;

  private static final List<@Nullable Comparator<?>> ORDERS =
      Arrays.asList(
          null,
          Comparator.naturalOrder(),
          Comparator.reverseOrder(),
          String.CASE_INSENSITIVE_ORDER);

  private static final List<Class<?>> CLASSES = new ArrayList<>();
  private static final List<Function<@Nullable Comparator<Object>, Object>> FACTORIES =
      new ArrayList<>();

  static {
    know(ArrayList.class, order -> new ArrayList<>());
    know(HashMap.class, order -> new HashMap<>());
    know(HashSet.class, order -> new HashSet<>());
    know(LinkedHashMap.class, order -> new LinkedHashMap<>());
    know(LinkedHashSet.class, order -> new LinkedHashSet<>());
    know(TreeMap.class, TreeMap::new);
    know(TreeSet.class, TreeSet::new);
    know(PriorityQueue.class, PriorityQueue::new);
    know(ArrayDeque.class, order -> new ArrayDeque<>());
    know(LinkedList.class, order -> new LinkedList<>());
    know(IdentityHashMap.class, order -> new IdentityHashMap<>());
    know(ConcurrentHashMap.class, order -> new ConcurrentHashMap<>());
    know(ConcurrentSkipListMap.class, ConcurrentSkipListMap::new);
    know(ConcurrentSkipListSet.class, ConcurrentSkipListSet::new);
    know(FieldMap.class, order -> new FieldMap());
  }

  private static final Pattern UNCHANGEABLE =
      Pattern.compile(
          ".*(Immutable|Unmodifiable|Collections\\$Empty|Collections\\$Singleton|Map\\$\\w*(KeySet|Values)).*");

  private ContainerKind() {}

  private static void know(Class<?> type, Function<@Nullable Comparator<Object>, Object> factory) {
    CLASSES.add(type);
    FACTORIES.add(factory);
  }

  /** Its kind, or one of the two named ones. */
  static int of(Object container) {
    int order = ORDERS.indexOf(comparatorOf(container));
    if (order < 0 || isInAccessOrder(container)) {
      return CUSTOM;
    }
    int known = CLASSES.indexOf(container.getClass());
    if (known < 0 && isJdks(container) && isSorted(container)) {
      known = CLASSES.indexOf(container instanceof Map ? TreeMap.class : TreeSet.class);
    }
    if (known >= 0) {
      return known * ORDERS.size() + order;
    }
    boolean ordinary =
        container instanceof LazyCopy
            || (container instanceof List && isJdks(container))
            || isUnchangeable(container);
    return ordinary && order == 0 ? ORDINARY : CUSTOM;
  }

  /** An empty container of a kind that is neither of the two named ones. */
  @SuppressWarnings("unchecked") // It ordered these elements before.
  static Object create(int kind) {
    return FACTORIES
        .get(kind / ORDERS.size())
        .apply((Comparator<Object>) ORDERS.get(kind % ORDERS.size()));
  }

  static @Nullable Comparator<?> comparatorOf(Object container) {
    if (container instanceof SortedMap) {
      return ((SortedMap<?, ?>) container).comparator();
    }
    if (container instanceof SortedSet) {
      return ((SortedSet<?>) container).comparator();
    }
    if (container instanceof PriorityBlockingQueue) {
      return ((PriorityBlockingQueue<?>) container).comparator();
    }
    return container instanceof PriorityQueue ? ((PriorityQueue<?>) container).comparator() : null;
  }

  static boolean isUnchangeable(Object container) {
    return !CLASSES.contains(container.getClass())
        && UNCHANGEABLE.matcher(container.getClass().getName()).matches();
  }

  private static boolean isSorted(Object container) {
    return container instanceof SortedSet
        || container instanceof SortedMap
        || container instanceof EnumSet
        || container instanceof EnumMap;
  }

  private static boolean isJdks(Object container) {
    return container.getClass().getName().startsWith("java.");
  }

  /** A LinkedHashMap shows this only by what it does. */
  @SuppressWarnings({"unchecked", "ReturnValueIgnored"}) // The copy is emptied first.
  private static boolean isInAccessOrder(Object container) {
    if (container.getClass() != LinkedHashMap.class) {
      return false;
    }
    Map<Object, Object> copy = (Map<Object, Object>) ((LinkedHashMap<?, ?>) container).clone();
    copy.clear();
    copy.put(1, 1);
    copy.put(2, 2);
    copy.get(1);
    return copy.keySet().iterator().next().equals(2);
  }
}
