package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import org.jspecify.annotations.Nullable;

/** One field of a struct that the Java type {@code S} stands for. */
public final class Field<S, F> {
  /** Assigns the field, or calls its setter. */
  @FunctionalInterface
  public interface Setter<S, F> {
    void set(S struct, F value) throws Throwable;
  }

  /** Reads a field of a primitive integer type. */
  @FunctionalInterface
  public interface LongGetter<S> {
    long get(S struct) throws Throwable;
  }

  /** Reads a field of type double. */
  @FunctionalInterface
  public interface DoubleGetter<S> {
    double get(S struct) throws Throwable;
  }

  final String name;
  final Codec<F> type;
  private final UserFunction<S, F> getter;
  private final @Nullable LongGetter<S> longGetter;
  private final @Nullable DoubleGetter<S> doubleGetter;

  /** Its place in the one struct that it belongs to. */
  int index;

  @Nullable Setter<S, F> setter;

  private Field(
      String name,
      Codec<F> type,
      UserFunction<S, F> getter,
      @Nullable LongGetter<S> longGetter,
      @Nullable DoubleGetter<S> doubleGetter) {
    this.name = name;
    this.type = type;
    this.getter = getter;
    this.longGetter = longGetter;
    this.doubleGetter = doubleGetter;
  }

  public static <S, F> Field<S, F> of(String name, Codec<F> type, UserFunction<S, F> getter) {
    return new Field<>(name, type, getter, null, null);
  }

  /** The same for a Java primitive, which is written without a box. */
  public static <S, F extends Number> Field<S, F> ofLong(
      String name, Codec<F> type, LongGetter<S> getter) {
    return new Field<>(
        name, type, struct -> ((IntegerCodec<F>) type).box(getter.get(struct)), getter, null);
  }

  public static <S> Field<S, Double> ofDouble(
      String name, Codec<Double> type, DoubleGetter<S> getter) {
    return new Field<>(name, type, getter::get, null, getter);
  }

  /** This field's value among those read for one struct. */
  @SuppressWarnings("unchecked") // It came from this field's own reader.
  public @Nullable F in(FieldValues values) {
    return (F) values.get(this);
  }

  /** The same for a field of a primitive Java type. */
  @SuppressWarnings("unchecked") // As above.
  public F requiredIn(FieldValues values) {
    return (F) values.required(this);
  }

  public long longIn(FieldValues values) {
    return values.getLong(this);
  }

  public double doubleIn(FieldValues values) {
    return values.getDouble(this);
  }

  ValueException isNull() {
    return new ValueException(place() + " is NULL, which a Java primitive cannot hold");
  }

  /** Lets a state's field be assigned. Without this it is final. */
  public Field<S, F> setBy(Setter<S, F> assignment) {
    setter = assignment;
    return this;
  }

  @Nullable F of(S struct) {
    try {
      return getter.apply(struct);
    } catch (Throwable e) {
      throw ValueException.thrownBy("its getter", e);
    }
  }

  /** This field of a struct, through a writer of its type. */
  private @Nullable Object write(S struct, ValueWriter<F> writer, @Nullable Object spare) {
    try {
      if (longGetter != null) {
        return writer.writeLong(longGetter.get(struct), spare);
      }
      if (doubleGetter != null) {
        return writer.writeDouble(doubleGetter.get(struct), spare);
      }
      F value = of(struct);
      return value == null ? null : writer.write(value, spare);
    } catch (Throwable e) {
      throw ValueException.thrownBy("writing it", e).within(place());
    }
  }

  ValueWriter<S> writer(Scope scope) {
    ValueWriter<F> writer = type.writer(scope);
    return new ValueWriter<S>(writer.inspector()) {
      @Override
      public @Nullable Object write(S struct, @Nullable Object spare) {
        return Field.this.write(struct, writer, spare);
      }
    };
  }

  ColumnWriter<S> columnWriter(Scope scope) {
    ColumnWriter<F> writer = type.columnWriter(scope);
    return (cells, row, struct) -> {
      try {
        if (longGetter != null) {
          cells.part(index).setLong(row, longGetter.get(struct));
        } else if (doubleGetter != null) {
          cells.part(index).setDouble(row, doubleGetter.get(struct));
        } else {
          writer.writeNullable(cells.part(index), row, of(struct));
        }
      } catch (Throwable e) {
        throw ValueException.thrownBy("writing it", e).within(place());
      }
    };
  }

  String place() {
    return "field " + name;
  }
}
