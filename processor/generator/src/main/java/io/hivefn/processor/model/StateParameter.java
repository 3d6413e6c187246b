package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;

/** A {@code @State}. */
@AutoValue
public abstract class StateParameter extends HiddenParameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  public abstract Callee constructor();

  public abstract boolean hasFinish();

  public static StateParameter of(
      String javaName, TypeName java, Callee constructor, boolean hasFinish) {
    return new AutoValue_StateParameter(javaName, java, constructor, hasFinish);
  }

  @Override
  public <R> R acceptRole(Role<R> visitor) {
    return visitor.visitState(this);
  }

  @Override
  public ImmutableList<Parameter> options() {
    return constructor().options();
  }
}
