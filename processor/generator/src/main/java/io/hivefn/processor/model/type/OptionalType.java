package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;

/** An Optional. */
@AutoValue
public abstract class OptionalType extends MappedType {
  @Override
  public abstract TypeName java();

  public abstract MappedType value();

  public static OptionalType of(TypeName java, MappedType value) {
    return new AutoValue_OptionalType(java, value);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitOptional(this);
  }

  @Override
  public String sql() {
    return value().sql();
  }

  @Override
  public ImmutableList<MappedType> parts() {
    return ImmutableList.of(value());
  }
}
