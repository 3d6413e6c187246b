package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;

/** A {@code @TypeOf}. */
@AutoValue
public abstract class TypeOfParameter extends HiddenParameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  /** The place of the argument in a call. */
  public abstract int index();

  public abstract boolean varargs();

  public static TypeOfParameter of(String javaName, TypeName java, int index, boolean varargs) {
    return new AutoValue_TypeOfParameter(javaName, java, index, varargs);
  }

  @Override
  public <R> R acceptRole(Role<R> visitor) {
    return visitor.visitTypeOf(this);
  }
}
