package io.hivefn.runtime.core.collection;

import java.util.LinkedHashMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A struct's fields under their names in lower case. As in SQL, any letter case finds them. */
public final class FieldMap extends LinkedHashMap<String, @Nullable Object> {
  private static final long serialVersionUID = 1;

  private @Nullable Object keyFor(@Nullable Object name) {
    return name instanceof String && !super.containsKey(name)
        ? ((String) name).toLowerCase(Locale.ROOT)
        : name;
  }

  @Override
  public @Nullable Object get(@Nullable Object name) {
    Object value = super.get(name);
    return value != null ? value : super.get(keyFor(name));
  }

  @Override
  public @Nullable Object getOrDefault(@Nullable Object name, @Nullable Object otherwise) {
    return super.getOrDefault(keyFor(name), otherwise);
  }

  @Override
  public boolean containsKey(@Nullable Object name) {
    return super.containsKey(keyFor(name));
  }

  @Override
  public @Nullable Object remove(@Nullable Object name) {
    return super.remove(keyFor(name));
  }
}
