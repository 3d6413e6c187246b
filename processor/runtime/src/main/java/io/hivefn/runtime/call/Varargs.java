package io.hivefn.runtime.call;

import io.hivefn.runtime.common.JavaArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.jspecify.annotations.Nullable;

/** Reads all remaining arguments into an array of type {@code A}. */
public final class Varargs<A> {
  private final List<Argument<?>> arguments;
  private final boolean nullable;
  private final Class<?> component;

  Varargs(List<Argument<?>> arguments, boolean nullable, Class<?> component) {
    this.arguments = arguments;
    this.nullable = nullable;
    this.component = component;
  }

  /** The arguments in a form that {@code read} takes, or null if a NULL makes the call NULL. */
  public @Nullable Object fetch(DeferredObject[] row) {
    return fetchEach(argument -> argument.fetch(row));
  }

  /** The same for an aggregate or a table function. */
  public @Nullable Object fetch(@Nullable Object[] row) {
    return fetchEach(argument -> argument.fetch(row));
  }

  private @Nullable Object fetchEach(Function<Argument<?>, @Nullable Object> fetch) {
    List<@Nullable Object> fetched = new ArrayList<>(arguments.size());
    for (Argument<?> argument : arguments) {
      fetched.add(fetch.apply(argument));
    }
    return !nullable && fetched.contains(null) ? null : fetched;
  }

  @SuppressWarnings("unchecked") // A is the array type of the component.
  public A read(Object fetched) {
    List<@Nullable Object> values = new ArrayList<>(arguments.size());
    for (Object each : (List<?>) fetched) {
      values.add(arguments.get(values.size()).readNullable(each));
    }
    return (A) JavaArrays.from(values, component);
  }
}
