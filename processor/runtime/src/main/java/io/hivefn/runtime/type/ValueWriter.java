package io.hivefn.runtime.type;

import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Turns Java values into Writables under Hive's stock inspectors, which every engine knows. */
public final class ValueWriter<T> {
  /** Makes the Writable form of a value that is not null. */
  @FunctionalInterface
  interface Conversion<T> {
    @Nullable Object apply(T value);
  }

  private final ObjectInspector inspector;
  private final Conversion<T> conversion;

  ValueWriter(ObjectInspector inspector, Conversion<T> conversion) {
    this.inspector = inspector;
    this.conversion = conversion;
  }

  public ObjectInspector inspector() {
    return inspector;
  }

  /** A new Writable, list or map that shares nothing with the value. */
  public @Nullable Object write(@Nullable T value) {
    return value == null ? null : conversion.apply(value);
  }

  /** A writer of another Java type that is first turned into this one. */
  <S> ValueWriter<S> after(Function<S, @Nullable T> step) {
    return new ValueWriter<>(inspector, value -> write(step.apply(value)));
  }
}
