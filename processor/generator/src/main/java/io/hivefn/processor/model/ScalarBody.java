package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import io.hivefn.processor.model.type.MappedType;

/** A method that gives one value for each row. */
@AutoValue
public abstract class ScalarBody extends Body {
  @Override
  public abstract MappedType result();

  public static ScalarBody of(MappedType result) {
    return new AutoValue_ScalarBody(result);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitScalar(this);
  }

  @Override
  public Kind kind() {
    return Kind.SCALAR;
  }
}
