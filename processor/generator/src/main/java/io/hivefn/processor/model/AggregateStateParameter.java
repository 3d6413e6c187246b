package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;

/** An aggregate's first parameter, which the engine's buffer supplies. */
@AutoValue
public abstract class AggregateStateParameter extends Parameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  public static AggregateStateParameter of(String javaName, TypeName java) {
    return new AutoValue_AggregateStateParameter(javaName, java);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitAggregateState(this);
  }
}
