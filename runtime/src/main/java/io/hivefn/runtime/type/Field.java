package io.hivefn.runtime.type;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One field of a struct that the Java type {@code S} stands for. */
public final class Field<S, F> {
  final String name;
  final ValueType<F> type;
  private final UserFunction<S, F> getter;

  /** Its place in the one struct that it belongs to. */
  int index;

  private Field(String name, ValueType<F> type, UserFunction<S, F> getter) {
    this.name = name;
    this.type = type;
    this.getter = getter;
  }

  public static <S, F> Field<S, F> of(String name, ValueType<F> type, UserFunction<S, F> getter) {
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

  /** Puts the value into a collection, map or array that a state's constructor has made. */
  public void refill(@Nullable F made, FieldValues values) {
    F value = in(values);
    if (!Refill.into(made, value)) {
      throw new ValueException(
          "field " + name + " is final and cannot be refilled; remove 'final'");
    }
  }

  /** The collection or map that a state's constructor made, refilled; failing that, a new one. */
  public <C extends F> @Nullable C refilled(
      @Nullable C made, FieldValues values, Supplier<C> factory) {
    F contents = in(values);
    if (contents == null || Refill.into(made, contents)) {
      return contents == null ? null : made;
    }
    C fresh = factory.get();
    Refill.into(fresh, contents);
    return fresh;
  }

  ValueWriter<S> writer(Scope scope) {
    ValueWriter<F> writer = type.writer(scope);
    return new ValueWriter<>(
        writer.inspector(),
        struct -> {
          try {
            return writer.write(getter.apply(struct));
          } catch (ValueException e) {
            throw e.within("field " + name);
          } catch (Throwable e) {
            throw new ValueException("field " + name + ": " + e, e);
          }
        });
  }
}
