package io.hivefn.runtime.common;

import java.lang.reflect.Array;
import java.util.Arrays;

/** Arrays of Java's primitives, which all pass through a long[] or a double[]. */
public final class PrimitiveArrays {
  private PrimitiveArrays() {}

  /** The array itself for a long[]. The values must fit the component. */
  public static Object fromLongs(long[] values, Class<?> component) {
    if (component == int.class) {
      int[] ints = new int[values.length];
      Arrays.setAll(ints, i -> (int) values[i]);
      return ints;
    }
    if (component == short.class) {
      short[] shorts = new short[values.length];
      for (int i = 0; i < values.length; i++) {
        shorts[i] = (short) values[i];
      }
      return shorts;
    }
    if (component == boolean.class) {
      boolean[] booleans = new boolean[values.length];
      for (int i = 0; i < values.length; i++) {
        booleans[i] = values[i] != 0;
      }
      return booleans;
    }
    return values;
  }

  /** The array itself for a double[]. */
  public static Object fromDoubles(double[] values, Class<?> component) {
    if (component == double.class) {
      return values;
    }
    float[] floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  /** The array itself if it is one. */
  public static long[] toLongs(Object array) {
    if (array instanceof long[]) {
      return (long[]) array;
    }
    long[] values = new long[Array.getLength(array)];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          array instanceof int[]
              ? ((int[]) array)[i]
              : array instanceof short[] ? ((short[]) array)[i] : ((boolean[]) array)[i] ? 1 : 0;
    }
    return values;
  }

  public static double[] toDoubles(Object array) {
    if (array instanceof double[]) {
      return (double[]) array;
    }
    float[] floats = (float[]) array;
    double[] values = new double[floats.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = floats[i];
    }
    return values;
  }

  /** Whether arrays of the component pass through a long[]. A byte[] does not: it is a binary. */
  public static boolean isWhole(Class<?> component) {
    return component.isPrimitive() && component != byte.class && !isFloating(component);
  }

  public static boolean isFloating(Class<?> component) {
    return component == double.class || component == float.class;
  }
}
