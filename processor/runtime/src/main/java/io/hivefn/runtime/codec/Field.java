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

  final String name;
  final Codec<F> type;
  private final UserFunction<S, F> getter;

  /** Its place in the one struct that it belongs to. */
  int index;

  @Nullable Setter<S, F> setter;

  private Field(String name, Codec<F> type, UserFunction<S, F> getter) {
    this.name = name;
    this.type = type;
    this.getter = getter;
  }

  public static <S, F> Field<S, F> of(String name, Codec<F> type, UserFunction<S, F> getter) {
    return new Field<>(name, type, getter);
  }

  /** This field's value among those read for one struct. */
  @SuppressWarnings("unchecked") // It came from this field's own reader.
  public @Nullable F in(FieldValues values) {
    return (F) values.of(this);
  }

  /** The same for a field of a primitive Java type. */
  public F requiredIn(FieldValues values) {
    F value = in(values);
    if (value == null) {
      throw new ValueException("field " + name + " is NULL, which a Java primitive cannot hold");
    }
    return value;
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

  ValueWriter<S> writer(Scope scope) {
    ValueWriter<F> writer = type.writer(scope);
    return new ValueWriter<S>(writer.inspector()) {
      @Override
      public @Nullable Object write(S struct, @Nullable Object spare) {
        try {
          F value = Field.this.of(struct);
          return value == null ? null : writer.write(value, spare);
        } catch (RuntimeException e) {
          throw ValueException.thrownBy("writing it", e).within(place());
        }
      }
    };
  }

  ColumnWriter<S> columnWriter(Scope scope) {
    ColumnWriter<F> writer = type.columnWriter(scope);
    return (cells, row, struct) -> {
      try {
        writer.writeNullable(cells.part(index), row, of(struct));
      } catch (RuntimeException e) {
        throw ValueException.thrownBy("writing it", e).within(place());
      }
    };
  }

  String place() {
    return "field " + name;
  }
}
