package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;

/** A {@code @TaskId}. */
@AutoValue
public abstract class TaskIdParameter extends HiddenParameter {
  @Override
  public abstract String javaName();

  @Override
  public final TypeName java() {
    return TypeName.INT;
  }

  public static TaskIdParameter of(String javaName) {
    return new AutoValue_TaskIdParameter(javaName);
  }

  @Override
  public <R> R acceptRole(Role<R> visitor) {
    return visitor.visitTaskId(this);
  }
}
