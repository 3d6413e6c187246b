package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** Reads all remaining arguments into an array of type {@code A}. */
public final class Varargs<A> implements Input<A> {
  private final Argument<?>[] arguments;
  private final boolean nullable;
  private final boolean areLongs;
  private final VarargsBuilder builder;
  private final @Nullable Object[] fetched;

  Varargs(List<Argument<?>> arguments, boolean nullable, Class<?> component) {
    this.arguments = arguments.toArray(new Argument<?>[0]);
    this.nullable = nullable;
    areLongs = component == long.class && arguments.stream().noneMatch(Argument::needsFitting);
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
    if (areLongs) {
      // In one pass, since reading these cannot fail, and in few calls, since the JIT inlines only
      // so deep.
      long[] values = new long[arguments.length];
      int first = row.length - values.length;
      try {
        for (int i = 0; i < values.length; i++) {
          Object value = row[first + i].get();
          if (value == null) {
            return null;
          }
          values[i] =
              value instanceof LongWritable
                  ? ((LongWritable) value).get()
                  : arguments[i].readLong(value);
        }
      } catch (Exception e) {
        throw new EngineFailure(e);
      }
      return values;
    }
    boolean hasNull = false;
    for (int i = 0; i < fetched.length; i++) {
      hasNull |= keep(i, arguments[i].fetch(row));
    }
    return hasNull && !nullable ? null : fetched;
  }

  @Override
  public @Nullable Object fetch(@Nullable Object[] row) {
    boolean hasNull = false;
    for (int i = 0; i < fetched.length; i++) {
      hasNull |= keep(i, arguments[i].fetch(row));
    }
    return hasNull && !nullable ? null : fetched;
  }

  /**
   * Tells whether it is NULL. Engines reuse their objects, and storing one costs more than
   * comparing it.
   */
  private boolean keep(int index, @Nullable Object value) {
    if (fetched[index] != value) {
      fetched[index] = value;
    }
    return value == null;
  }

  /** An array of suppliers. */
  @SuppressWarnings("unchecked") // A is that array's type.
  public A lazily(DeferredObject[] row) {
    return (A)
        Arrays.stream(arguments).map(argument -> argument.lazily(row)).toArray(Supplier<?>[]::new);
  }

  @SuppressWarnings("unchecked") // A is the array type of the component.
  public A read(Object all) {
    return (A) (all == fetched ? builder.build() : all);
  }

  @Override
  public @Nullable A readNullable(@Nullable Object all) {
    return all == null ? null : read(all);
  }

  @Override
  public Object keyOf(@Nullable Object all) {
    if (all instanceof long[]) {
      return Arrays.stream((long[]) all).boxed().collect(toList());
    }
    return IntStream.range(0, fetched.length)
        .mapToObj(i -> arguments[i].keyOf(fetched[i]))
        .collect(toList());
  }
}
