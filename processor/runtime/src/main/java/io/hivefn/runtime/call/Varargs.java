package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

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
  private final VarargsBuilder builder;
  private final @Nullable Object[] fetched;

  Varargs(List<Argument<?>> arguments, boolean nullable, Class<?> component) {
    this.arguments = arguments.toArray(new Argument<?>[0]);
    this.nullable = nullable;
    fetched = new Object[arguments.size()];
    builder =
        new VarargsBuilder(component, arguments.size()) {
          private Object at(int index) {
            return requireNonNull(fetched[index]);
          }

          @Override
          long longAt(int index) {
            return component == boolean.class
                ? (argument(index).readBoolean(at(index)) ? 1 : 0)
                : argument(index).readLong(at(index));
          }

          @Override
          double doubleAt(int index) {
            return component == float.class
                ? argument(index).readFloat(at(index))
                : argument(index).readDouble(at(index));
          }

          @Override
          @Nullable Object objectAt(int index) {
            return argument(index).readNullable(fetched[index]);
          }
        };
  }

  private Argument<?> argument(int index) {
    return arguments[index];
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
    return (A) builder.build();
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
