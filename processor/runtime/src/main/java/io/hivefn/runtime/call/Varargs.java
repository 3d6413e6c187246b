package io.hivefn.runtime.call;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.common.JavaArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/** Reads all remaining arguments into an array of type {@code A}. */
public final class Varargs<A> implements Input<A> {
  private final Argument<?>[] arguments;
  private final boolean nullable;
  private final Class<?> component;
  private final @Nullable Object[] fetched;

  Varargs(List<Argument<?>> arguments, boolean nullable, Class<?> component) {
    this.arguments = arguments.toArray(new Argument<?>[0]);
    this.nullable = nullable;
    this.component = component;
    fetched = new Object[arguments.size()];
  }

  /** Null if a NULL makes the call NULL. */
  @Override
  public @Nullable Object fetch(DeferredObject[] row) {
    for (int i = 0; i < fetched.length; i++) {
      fetched[i] = arguments[i].fetch(row);
    }
    return unlessNull();
  }

  @Override
  public @Nullable Object fetch(@Nullable Object[] row) {
    for (int i = 0; i < fetched.length; i++) {
      fetched[i] = arguments[i].fetch(row);
    }
    return unlessNull();
  }

  private @Nullable Object unlessNull() {
    for (int i = 0; i < fetched.length && !nullable; i++) {
      if (fetched[i] == null) {
        return null;
      }
    }
    return fetched;
  }

  /** An array of suppliers. */
  @SuppressWarnings("unchecked") // A is that array's type.
  public A lazily(DeferredObject[] row) {
    return (A)
        Arrays.stream(arguments).map(argument -> argument.lazily(row)).toArray(Supplier<?>[]::new);
  }

  @SuppressWarnings("unchecked") // A is the array type of the component.
  public A read(Object all) {
    @Nullable Object[] values = new Object[arguments.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments[i].readNullable(fetched[i]);
    }
    return (A) JavaArrays.from(Arrays.asList(values), component);
  }

  @Override
  public @Nullable A readNullable(@Nullable Object all) {
    return all == null ? null : read(all);
  }

  @Override
  public Object keyOf(@Nullable Object all) {
    return IntStream.range(0, fetched.length)
        .mapToObj(i -> arguments[i].keyOf(fetched[i]))
        .collect(toList());
  }
}
