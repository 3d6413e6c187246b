package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;

/** A {@code @Prepared} whose loader takes nothing. */
@AutoValue
public abstract class PreparedParameter extends HiddenParameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  public abstract Loader loader();

  public static PreparedParameter of(String javaName, TypeName java, Loader loader) {
    return new AutoValue_PreparedParameter(javaName, java, loader);
  }

  @Override
  public <R> R acceptRole(Role<R> visitor) {
    return visitor.visitPrepared(this);
  }
}
