package io.hivefn.runtime.common;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map that is built only once that is needed. Most methods look up a key or two, and no more. */
public abstract class UnhashedMap<K, V> extends AbstractMap<K, V> implements LazyCopy {
  /** Each look-up goes through all keys, so after these a real map is cheaper. */
  private static final int LOOK_UPS = 4;

  private int lookUps;
  private @Nullable Map<K, V> built;

  /** From keys and values by turns, any of which may be null. */
  @SuppressWarnings("unchecked") // As just said.
  public static <K, V> Map<K, V> of(@Nullable Object[] parts) {
    return new UnhashedMap<K, V>() {
      @Override
      int count() {
        return parts.length / 2;
      }

      @Override
      @SuppressWarnings("NullAway") // Where the method's types allow it.
      K keyAt(int entry) {
        return (K) parts[2 * entry];
      }

      @Override
      @SuppressWarnings("NullAway") // As above.
      V valueAt(int entry) {
        return (V) parts[2 * entry + 1];
      }

      @Override
      int lastEntryOf(Object key) {
        int entry = count() - 1;
        while (entry >= 0 && !key.equals(parts[2 * entry])) {
          entry--;
        }
        return entry;
      }
    };
  }

  abstract int count();

  abstract K keyAt(int entry);

  abstract V valueAt(int entry);

  /** -1 if there is none. The last of two equal keys wins. */
  abstract int lastEntryOf(Object key);

  /** Whether {@link #lastEntryOf} can answer for a key. */
  boolean canFind(Object key) {
    return true;
  }

  private boolean searches(Object key) {
    return built == null && ++lookUps <= LOOK_UPS && canFind(key);
  }

  private Map<K, V> built() {
    if (built == null) {
      built = new LinkedHashMap<>();
      for (int entry = 0; entry < count(); entry++) {
        built.put(keyAt(entry), valueAt(entry));
      }
    }
    return built;
  }

  @Override
  public final @Nullable V get(@Nullable Object key) {
    if (key == null || !searches(key)) {
      return built().get(key);
    }
    int entry = lastEntryOf(key);
    return entry < 0 ? null : valueAt(entry);
  }

  @Override
  public final boolean containsKey(@Nullable Object key) {
    return (key != null && searches(key)) ? lastEntryOf(key) >= 0 : built().containsKey(key);
  }

  @Override
  public final @Nullable V put(K key, V value) {
    return built().put(key, value);
  }

  @Override
  public final @Nullable V remove(@Nullable Object key) {
    return built().remove(key);
  }

  @Override
  public final Set<K> keySet() {
    return built().keySet();
  }

  @Override
  public final Set<Map.Entry<K, V>> entrySet() {
    return built().entrySet();
  }
}
