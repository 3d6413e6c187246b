package io.hivefn.runtime.common;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;

/** Java arrays of any component type, as lists and back. */
public final class JavaArrays {
  private JavaArrays() {}

  /** A new array of the elements. */
  public static Object from(List<?> elements, Class<?> component) {
    Object array = Array.newInstance(component, elements.size());
    if (array instanceof Object[]) {
      return elements.toArray((Object[]) array);
    }
    for (int i = 0; i < elements.size(); i++) {
      Object element = elements.get(i);
      if (element == null) {
        throw nullElement(i, component);
      }
      Array.set(array, i, element);
    }
    return array;
  }

  public static ValueException nullElement(int index, Class<?> component) {
    return new ValueException(
        "element " + (index + 1) + " is NULL, which a Java " + component + " cannot hold");
  }

  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of one class.
  public static Object copy(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  /** A view of the array. */
  public static List<Object> asList(Object array) {
    if (array instanceof Object[]) {
      return Arrays.asList((Object[]) array);
    }
    int length = Array.getLength(array);
    return new AbstractList<Object>() {
      @Override
      public Object get(int index) {
        return Array.get(array, index);
      }

      @Override
      public int size() {
        return length;
      }
    };
  }
}
