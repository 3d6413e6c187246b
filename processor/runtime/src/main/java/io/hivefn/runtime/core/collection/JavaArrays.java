package io.hivefn.runtime.core.collection;

import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.ValueException;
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

  /** Sets an element of an array of primitives, without a box. */
  public static void read(Source source, int at, Object array, int index) {
    if (array instanceof long[]) {
      ((long[]) array)[index] = source.getLong(at);
    } else if (array instanceof int[]) {
      ((int[]) array)[index] = (int) source.getLong(at);
    } else if (array instanceof double[]) {
      ((double[]) array)[index] = source.getDouble(at);
    } else if (array instanceof float[]) {
      ((float[]) array)[index] = (float) source.getDouble(at);
    } else if (array instanceof boolean[]) {
      ((boolean[]) array)[index] = source.getLong(at) != 0;
    } else if (array instanceof short[]) {
      ((short[]) array)[index] = (short) source.getLong(at);
    } else {
      ((byte[]) array)[index] = (byte) source.getLong(at);
    }
  }

  /** The other way round. */
  public static void write(Object array, int index, Sink sink, int at) {
    if (array instanceof long[]) {
      sink.setLong(at, ((long[]) array)[index]);
    } else if (array instanceof int[]) {
      sink.setLong(at, ((int[]) array)[index]);
    } else if (array instanceof double[]) {
      sink.setDouble(at, ((double[]) array)[index]);
    } else if (array instanceof float[]) {
      sink.setDouble(at, ((float[]) array)[index]);
    } else if (array instanceof boolean[]) {
      sink.setLong(at, ((boolean[]) array)[index] ? 1 : 0);
    } else {
      sink.setLong(at, Array.getLong(array, index));
    }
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
