package io.hivefn.runtime.core.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.collection.JavaArrays;
import io.hivefn.runtime.core.sql.Source;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads all remaining arguments into an array of type {@code A}. */
public final class Varargs<A> implements Input<A> {
  private final Parameter parameter;
  private final Argument<?>[] arguments;
  private final Class<?> component;

  /**
   * Null unless the array is of primitives. With boxes, a sum of three longs takes 2.6 times as
   * long.
   */
  private final Source @Nullable [] primitives;

  Varargs(Parameter parameter, Argument<?>[] arguments) {
    this.parameter = parameter;
    this.arguments = arguments;
    component = parameter.lazy ? Supplier.class : requireNonNull(parameter.component);
    primitives =
        component.isPrimitive()
            ? Arrays.stream(arguments).map(Argument::asSource).toArray(Source[]::new)
            : null;
  }

  /** In a row in which no NULL makes the call NULL. */
  @SuppressWarnings("unchecked") // A is the array type of the component.
  public A get(int row) {
    Object array = Array.newInstance(component, arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      if (primitives != null) {
        JavaArrays.read(primitives[i], row, array, i);
      } else {
        ((@Nullable Object[]) array)[i] =
            parameter.lazy ? arguments[i].lazily(row) : arguments[i].getNullable(row);
      }
    }
    return (A) array;
  }

  @Override
  public boolean isNull(int row) {
    return parameter.isStrict() && Arrays.stream(arguments).anyMatch(each -> each.isNull(row));
  }

  @Override
  public @Nullable A getNullable(int row) {
    return isNull(row) ? null : get(row);
  }

  @Override
  public Object keyOf(int row) {
    return Arrays.stream(arguments).map(each -> each.keyOf(row)).collect(toList());
  }
}
