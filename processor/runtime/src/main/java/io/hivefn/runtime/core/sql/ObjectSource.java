package io.hivefn.runtime.core.sql;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A source that has an object for each value, with a collection for each array and map. */
public abstract class ObjectSource extends Source {
  private final SqlKind kind;
  private final ObjectSource[] parts;
  private @Nullable Object[] values = new Object[1];

  /** The struct that is open. Its fields are fetched only if they are asked for. */
  private @Nullable Object struct;

  protected ObjectSource(SqlKind kind, ObjectSource... parts) {
    this.kind = kind;
    this.parts = parts;
  }

  /** Null if it turns out to be NULL. */
  protected abstract @Nullable List<?> elementsOf(Object array);

  protected abstract @Nullable Map<?, ?> entriesOf(Object map);

  protected abstract @Nullable Object fieldOf(Object struct, int index);

  /** Puts a value at position 0. */
  public final void set(@Nullable Object value) {
    values[0] = value;
  }

  protected @Nullable Object objectAt(int at) {
    return values[at];
  }

  protected final Object present(int at) {
    return requireNonNull(objectAt(at));
  }

  @Override
  public boolean isNull(int at) {
    return objectAt(at) == null;
  }

  @Override
  public final int open(int at) {
    if (kind == SqlKind.STRUCT) {
      struct = present(at);
    } else if (kind == SqlKind.ARRAY) {
      List<?> elements = elementsOf(present(at));
      if (elements == null) {
        return -1;
      }
      parts[0].values = elements.toArray();
    } else {
      Map<?, ?> entries = entriesOf(present(at));
      if (entries == null) {
        return -1;
      }
      parts[0].values = entries.keySet().toArray();
      parts[1].values = entries.values().toArray();
    }
    return 0;
  }

  @Override
  public final int size(int at) {
    return parts[0].values.length;
  }

  @Override
  public final Source part(int index) {
    if (struct != null) {
      parts[index].set(fieldOf(struct, index));
    }
    return parts[index];
  }
}
