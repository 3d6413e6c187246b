package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;

/** A {@code @Counter}. */
@AutoValue
public abstract class CounterParameter extends HiddenParameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  public abstract String name();

  public static CounterParameter of(String javaName, TypeName java, String name) {
    return new AutoValue_CounterParameter(javaName, java, name);
  }

  @Override
  public <R> R acceptRole(Role<R> visitor) {
    return visitor.visitCounter(this);
  }
}
