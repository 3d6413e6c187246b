package io.hivefn.runtime.core.collection;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A map that is built only once that is needed. Most methods look up a key or two, and no more.
 * Without it, a query that looks up one key in a column of maps takes 1.4 to 1.7 times as long.
 */
public final class LazyMap<K extends @Nullable Object, V extends @Nullable Object>
    extends AbstractMap<K, V> implements LazyCopy {
  /** Each look-up goes through all keys, so after these a real map is cheaper. */
  private static final int LOOK_UPS = 4;

  private final List<K> keys;
  private final List<V> values;

  /** For a copy, the map that answers look-ups instead. */
  private final @Nullable Map<K, V> original;

  // Threads that only read may race, as they may on any map.
  private int lookUps;
  private volatile @Nullable Map<K, V> built;

  /** The last of two equal keys wins. */
  public LazyMap(List<K> keys, List<V> values) {
    this.keys = keys;
    this.values = values;
    original = null;
  }

  LazyMap(Map<K, V> original) {
    keys = Collections.emptyList();
    values = Collections.emptyList();
    this.original = original;
  }

  private boolean searches() {
    return original == null && built == null && ++lookUps <= LOOK_UPS;
  }

  private Map<K, V> hashed() {
    return original != null && built == null ? original : own();
  }

  private Map<K, V> own() {
    Map<K, V> map = built;
    if (map == null) {
      map = original == null ? new LinkedHashMap<>() : new LinkedHashMap<>(original);
      for (int entry = 0; entry < keys.size(); entry++) {
        map.put(keys.get(entry), values.get(entry));
      }
      built = map;
    }
    return map;
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    if (!searches()) {
      return hashed().get(key);
    }
    int entry = keys.lastIndexOf(key);
    return entry < 0 ? null : values.get(entry);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return searches() ? keys.contains(key) : hashed().containsKey(key);
  }

  @Override
  public int size() {
    return hashed().size();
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
    return own().keySet();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return own().entrySet();
  }
}
