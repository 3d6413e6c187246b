package io.hivefn.runtime.core.partial;

import io.hivefn.runtime.core.collection.JavaArrays;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs a Java array of type {@code A}. */
public final class ArrayPacker<E, A> extends Packer<A> {
  private final Packer<E> elements;
  private final Class<?> component;

  public ArrayPacker(Packer<E> elements, Class<?> component) {
    this.elements = elements;
    this.component = component;
  }

  @Override
  @SuppressWarnings("unchecked") // E is the array's component, or its box.
  protected void pack(A array, PartialWriter out) {
    List<E> all = (List<E>) JavaArrays.asList(array);
    out.writeLong(all.size());
    all.forEach(element -> out.write(elements, element));
  }

  @Override
  @SuppressWarnings("unchecked") // A is the array type of the component.
  protected A unpack(PartialReader in, @Nullable A made, boolean isFinal) {
    int length = in.readInt();
    List<@Nullable E> all = new ArrayList<>(length);
    while (all.size() < length) {
      all.add(in.read(elements));
    }
    A array = (A) JavaArrays.from(all, component);
    return isFinal ? copiedInto(made, array) : array;
  }

  /** The first array with the contents of the second; the second itself if they do not fit. */
  static <A> A copiedInto(@Nullable A made, A contents) {
    int length = Array.getLength(contents);
    if (made == null || Array.getLength(made) != length) {
      return contents;
    }
    System.arraycopy(contents, 0, made, 0, length);
    return made;
  }

  @Override
  protected boolean hasIdentity(A array) {
    return true;
  }
}
