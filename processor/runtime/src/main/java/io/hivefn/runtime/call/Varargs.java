package io.hivefn.runtime.call;

import io.hivefn.runtime.type.JavaArrays;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads all remaining arguments into an array of type {@code A}. */
public final class Varargs<A> extends Slot {
  private final ValueType<?> element;
  private final Class<?> component;
  private final List<Parameter<?>> arguments = new ArrayList<>();

  Varargs(String name, int position, ValueType<?> element, Class<?> component) {
    super(name, position, Arity.VARARGS);
    this.element = element;
    this.component = component;
  }

  /** Lets the array hold NULLs. */
  public Varargs<A> nullable() {
    nullable = true;
    return this;
  }

  @Override
  public ValueType<?> type() {
    return element;
  }

  @Override
  void attach(ObjectInspector[] inspectors, Scope scope) {
    arguments.clear();
    for (int i = position; i < inspectors.length; i++) {
      Parameter<?> argument = new Parameter<>(name, i, Arity.REQUIRED, element, null);
      argument.attach(inspectors, scope);
      arguments.add(argument);
    }
  }

  /** The arguments in a form that {@code read} takes, or null if a NULL makes the call NULL. */
  public @Nullable Object fetch(DeferredObject[] row) {
    return fetchEach(argument -> argument.fetch(row));
  }

  /** The same for an aggregate or a table function. */
  public @Nullable Object fetch(@Nullable Object[] row) {
    return fetchEach(argument -> argument.fetch(row));
  }

  private @Nullable Object fetchEach(Function<Parameter<?>, @Nullable Object> fetch) {
    List<@Nullable Object> fetched = new ArrayList<>(arguments.size());
    for (Parameter<?> argument : arguments) {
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
