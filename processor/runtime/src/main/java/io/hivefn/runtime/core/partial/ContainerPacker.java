package io.hivefn.runtime.core.partial;

import io.hivefn.runtime.core.sql.ValueException;
import java.util.Collection;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Packs a collection or a map, with its kind. */
public final class ContainerPacker<K, V, C> extends Packer<C> {
  private final Packer<K> keys;

  /** Null for a collection, whose elements count as keys. */
  private final @Nullable Packer<V> values;

  private final Supplier<? extends C> usual;
  private final String place;

  public ContainerPacker(
      Packer<K> keys, @Nullable Packer<V> values, Supplier<? extends C> usual, String place) {
    this.keys = keys;
    this.values = values;
    this.usual = usual;
    this.place = place;
  }

  @Override
  @SuppressWarnings("unchecked") // C is a collection of K, or a map from K to V.
  protected void pack(C container, PartialWriter out) {
    int kind = ContainerKind.of(container);
    out.writeLong(kind);
    int start = out.size();
    if (values == null) {
      out.writeLong(((Collection<K>) container).size());
      ((Collection<K>) container).forEach(element -> out.write(keys, element));
    } else {
      out.writeLong(((Map<K, V>) container).size());
      for (Map.Entry<K, V> entry : ((Map<K, V>) container).entrySet()) {
        out.write(keys, entry.getKey());
        out.write(values, entry.getValue());
      }
    }
    if (kind == ContainerKind.CUSTOM) {
      out.customContainers().add(new CustomContainer(place, container, out.hashFrom(start)));
    }
  }

  @Override
  @SuppressWarnings("unchecked") // As above.
  protected C unpack(PartialReader in, @Nullable C made, boolean isFinal) {
    C container = emptyContainer(in.readInt(), made, isFinal);
    try {
      for (int count = in.readInt(); count > 0; count--) {
        if (values == null) {
          ((Collection<@Nullable K>) container).add(in.read(keys));
        } else {
          ((Map<@Nullable K, @Nullable V>) container).put(in.read(keys), in.read(values));
        }
      }
    } catch (ValueException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new ValueException(
          "it cannot be filled again in another task ("
              + e
              + "). Make it in the constructor of the class that holds it, or give the state toPartial and fromPartial",
          e);
    }
    return container;
  }

  /** What the constructor made is kept where it can be, since a comparator may refer to it. */
  @SuppressWarnings("unchecked") // The container that left was of this kind, and a C.
  private C emptyContainer(int kind, @Nullable C made, boolean isFinal) {
    if (made != null
        && ContainerKind.of(made) == kind
        && (isFinal || kind != ContainerKind.ORDINARY)) {
      if (made instanceof Map) {
        ((Map<?, ?>) made).clear();
      } else {
        ((Collection<?>) made).clear();
      }
      return made;
    }
    return kind < 0 ? usual.get() : (C) ContainerKind.create(kind);
  }

  /** An unchangeable container is often shared, and arrives as one that can be changed. */
  @Override
  protected boolean hasIdentity(C container) {
    return !ContainerKind.isUnchangeable(container);
  }

  @Override
  public boolean isContainer() {
    return true;
  }
}
