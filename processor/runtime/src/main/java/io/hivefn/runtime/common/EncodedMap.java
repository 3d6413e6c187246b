package io.hivefn.runtime.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A map of strings that holds its own copy of their bytes, and decodes only what is asked for. Most
 * methods look up a key or two.
 */
public final class EncodedMap extends AbstractMap<String, String> implements LazyCopy {
  /** Each look-up goes through all keys, so after these a real map is cheaper. */
  private static final int LOOK_UPS = 4;

  private final byte[] bytes;

  /** Where each key and its value start, by turns, and where the last one ends. */
  private final int[] starts;

  private int lookUps;
  private @Nullable Map<String, String> decoded;

  public EncodedMap(byte[] bytes, int[] starts) {
    this.bytes = bytes;
    this.starts = starts;
  }

  private String text(int index) {
    return new String(bytes, starts[index], starts[index + 1] - starts[index], UTF_8);
  }

  private Map<String, String> decoded() {
    if (decoded == null) {
      decoded = new LinkedHashMap<>();
      for (int key = 0; key + 1 < starts.length; key += 2) {
        decoded.put(text(key), text(key + 1));
      }
    }
    return decoded;
  }

  @Override
  public @Nullable String get(@Nullable Object key) {
    if (decoded != null
        || !(key instanceof String)
        || ++lookUps > LOOK_UPS
        || !hasOneEncoding((String) key)) {
      return decoded().get(key);
    }
    byte[] wanted = ((String) key).getBytes(UTF_8);
    // From the end, since the last of two equal keys wins.
    for (int index = starts.length - 3; index >= 0; index -= 2) {
      if (isAt(wanted, index)) {
        return text(index + 1);
      }
    }
    return null;
  }

  /**
   * Any bytes that are not UTF-8 decode to the replacement character, and half of a pair has no
   * bytes.
   */
  private static boolean hasOneEncoding(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= Character.MIN_SURROGATE) {
        return false;
      }
    }
    return true;
  }

  private boolean isAt(byte[] wanted, int index) {
    int start = starts[index];
    int left = starts[index + 1] - start;
    if (left != wanted.length) {
      return false;
    }
    // From the end too, since keys often start alike.
    while (left > 0 && bytes[start + left - 1] == wanted[left - 1]) {
      left--;
    }
    return left == 0;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return decoded == null ? get(key) != null : decoded.containsKey(key);
  }

  @Override
  public String getOrDefault(@Nullable Object key, String fallback) {
    String value = get(key);
    return value != null ? value : decoded == null ? fallback : decoded.getOrDefault(key, fallback);
  }

  @Override
  public @Nullable String put(String key, String value) {
    return decoded().put(key, value);
  }

  @Override
  public @Nullable String remove(@Nullable Object key) {
    return decoded().remove(key);
  }

  @Override
  public Set<String> keySet() {
    return decoded().keySet();
  }

  @Override
  public Set<Map.Entry<String, String>> entrySet() {
    return decoded().entrySet();
  }
}
