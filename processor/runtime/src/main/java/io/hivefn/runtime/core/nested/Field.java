package io.hivefn.runtime.core.nested;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.sql.ValueException;
import org.jspecify.annotations.Nullable;

/** One field of a struct that the Java type {@code S} stands for. */
public final class Field<S, F> {
  final String name;
  final Codec<F> type;
  private final @Nullable UserFunction<S, F> getter;

  /** Its place in the one struct that it belongs to. */
  int index;

  UserFunction.@Nullable Action<S, F> setter;

  private Field(String name, Codec<F> type, @Nullable UserFunction<S, F> getter) {
    this.name = name;
    this.type = type;
    this.getter = getter;
  }

  public static <S, F> Field<S, F> of(String name, Codec<F> type, UserFunction<S, F> getter) {
    return new Field<>(name, type, getter);
  }

  /** A field of a result, whose value comes through a {@link FieldSink}. */
  public static <S, F> Field<S, F> of(String name, Codec<F> type) {
    return new Field<>(name, type, null);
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
  public Field<S, F> setBy(UserFunction.Action<S, F> assignment) {
    setter = assignment;
    return this;
  }

  @Nullable F of(S struct) {
    return requireNonNull(getter).applyAs("its getter", struct);
  }

  String place() {
    return "field " + name;
  }
}
