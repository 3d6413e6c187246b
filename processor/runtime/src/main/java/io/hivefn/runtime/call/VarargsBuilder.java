package io.hivefn.runtime.call;

import io.hivefn.runtime.common.JavaArrays;
import io.hivefn.runtime.common.PrimitiveArrays;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds the array of a call's varargs, without a box or a list between. */
abstract class VarargsBuilder {
  private final Class<?> component;
  private final int count;
  private final boolean whole;
  private final boolean floating;

  /** An array of the component's class, which is quick to copy; null for a primitive. */
  private final Object @Nullable [] empty;

  VarargsBuilder(Class<?> component, int count) {
    this.component = component;
    this.count = count;
    whole = PrimitiveArrays.isWhole(component);
    floating = PrimitiveArrays.isFloating(component);
    empty = component.isPrimitive() ? null : (Object[]) Array.newInstance(component, count);
  }

  abstract long longAt(int index);

  abstract double doubleAt(int index);

  abstract @Nullable Object objectAt(int index);

  final Object build() {
    if (whole) {
      long[] values = new long[count];
      for (int i = 0; i < count; i++) {
        values[i] = longAt(i);
      }
      return PrimitiveArrays.fromLongs(values, component);
    }
    if (floating) {
      double[] values = new double[count];
      for (int i = 0; i < count; i++) {
        values[i] = doubleAt(i);
      }
      return PrimitiveArrays.fromDoubles(values, component);
    }
    @Nullable Object[] values = empty == null ? new Object[count] : empty.clone();
    for (int i = 0; i < count; i++) {
      values[i] = objectAt(i);
    }
    return empty == null ? JavaArrays.from(Arrays.asList(values), component) : values;
  }
}
