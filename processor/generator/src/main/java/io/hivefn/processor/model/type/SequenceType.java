package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import java.util.Optional;

/** A collection or a Java array. */
@AutoValue
public abstract class SequenceType extends MappedType {
  @Override
  public abstract TypeName java();

  public abstract MappedType element();

  /** The class of collection to make; empty for a Java array. */
  public abstract Optional<ClassName> implementation();

  public static SequenceType of(
      TypeName java, MappedType element, Optional<ClassName> implementation) {
    return new AutoValue_SequenceType(java, element, implementation);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitSequence(this);
  }

  @Override
  public String sql() {
    return "array<" + element().sql() + ">";
  }

  @Override
  public String sqlIdentity() {
    return "array<" + element().sqlIdentity() + ">";
  }

  @Override
  public boolean isRefillable() {
    return true;
  }

  @Override
  public ImmutableList<MappedType> parts() {
    return ImmutableList.of(element());
  }
}
