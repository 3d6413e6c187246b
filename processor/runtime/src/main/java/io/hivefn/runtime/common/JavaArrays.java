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
        throw new ValueException(
            "element " + (i + 1) + " is NULL, which a Java " + component + " cannot hold");
      }
      // Reflection costs more than all the rest, so the types of long arrays go around it.
      if (array instanceof double[]) {
        ((double[]) array)[i] = (Double) element;
      } else if (array instanceof float[]) {
        ((float[]) array)[i] = (Float) element;
      } else if (array instanceof long[]) {
        ((long[]) array)[i] = (Long) element;
      } else if (array instanceof int[]) {
        ((int[]) array)[i] = (Integer) element;
      } else {
        Array.set(array, i, element);
      }
    }
    return array;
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
