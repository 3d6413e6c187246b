package io.hivefn.runtime.codec;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Turns Java values into Writables under Hive's stock inspectors, which every engine knows. */
public abstract class ValueWriter<T> {
  private final ObjectInspector inspector;

  ValueWriter(ObjectInspector inspector) {
    this.inspector = inspector;
  }

  /** A writer that makes a new object for each value. */
  static <T> ValueWriter<T> of(
      ObjectInspector inspector, Function<T, @Nullable Object> conversion) {
    return new ValueWriter<T>(inspector) {
      @Override
      public @Nullable Object write(T value, @Nullable Object spare) {
        return conversion.apply(value);
      }
    };
  }

  /** A writer whose conversion may overwrite an earlier result, as {@link #write} does. */
  static <T> ValueWriter<T> reusing(
      ObjectInspector inspector, BiFunction<T, @Nullable Object, Object> conversion) {
    return new ValueWriter<T>(inspector) {
      @Override
      public Object write(T value, @Nullable Object spare) {
        return conversion.apply(value, spare);
      }
    };
  }

  public final ObjectInspector inspector() {
    return inspector;
  }

  /**
   * A Writable, list or map that shares nothing with the value.
   *
   * @param spare an earlier result of this writer that it may overwrite, or null
   */
  public abstract @Nullable Object write(T value, @Nullable Object spare);

  /** The same as a new object. */
  public final @Nullable Object write(@Nullable T value) {
    return value == null ? null : write(value, null);
  }

  /** The same for an integer, without a box. */
  public Object writeLong(long value, @Nullable Object spare) {
    throw new UnsupportedOperationException();
  }

  public Object writeDouble(double value, @Nullable Object spare) {
    throw new UnsupportedOperationException();
  }

  /** A writer of another Java type that is first turned into this one. */
  final <S> ValueWriter<S> after(Function<S, @Nullable T> step) {
    ValueWriter<T> next = this;
    return new ValueWriter<S>(inspector) {
      @Override
      public @Nullable Object write(S value, @Nullable Object spare) {
        T converted = step.apply(value);
        return converted == null ? null : next.write(converted, spare);
      }
    };
  }
}
