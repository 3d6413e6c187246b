package io.hivefn.runtime.common;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map that is built only once that is needed. Most methods look up a key or two, and no more. */
public final class UnhashedMap<K extends @Nullable Object, V extends @Nullable Object>
    extends AbstractMap<K, V> implements LazyCopy {
  /** Each look-up goes through all keys, so after these a real map is cheaper. */
  private static final int LOOK_UPS = 4;

  private final List<K> keys;
  private final List<V> values;

  // Threads that only read may race, as they may on any map.
  private int lookUps;
  private volatile @Nullable Map<K, V> built;

  /** The last of two equal keys wins. */
  public UnhashedMap(List<K> keys, List<V> values) {
    this.keys = keys;
    this.values = values;
  }

  private boolean searches() {
    return built == null && ++lookUps <= LOOK_UPS;
  }

  private Map<K, V> built() {
    Map<K, V> map = built;
    if (map == null) {
      map = new LinkedHashMap<>();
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
      return built().get(key);
    }
    int entry = keys.lastIndexOf(key);
    return entry < 0 ? null : values.get(entry);
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return searches() ? keys.contains(key) : built().containsKey(key);
  }

  @Override
  public @Nullable V put(K key, V value) {
    return built().put(key, value);
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    return built().remove(key);
  }

  @Override
  public Set<K> keySet() {
    return built().keySet();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return built().entrySet();
  }
}
