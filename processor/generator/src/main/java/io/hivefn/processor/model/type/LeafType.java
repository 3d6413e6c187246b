package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;
import java.util.Optional;

/** A type from the table of leaves. */
@AutoValue
public abstract class LeafType extends MappedType {
  @Override
  public abstract TypeName java();

  public abstract Leaf leaf();

  /** Present for a decimal that is written. */
  public abstract Optional<DecimalSize> size();

  public static LeafType of(TypeName java, Leaf leaf, Optional<DecimalSize> size) {
    return new AutoValue_LeafType(java, leaf, size);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitLeaf(this);
  }

  @Override
  public String sql() {
    return leaf().sql + size().map(DecimalSize::sql).orElse("");
  }

  @Override
  public boolean isRefillable() {
    return is(Leaf.BINARY);
  }

  @Override
  public boolean is(Leaf leaf) {
    return leaf() == leaf;
  }

  @Override
  public String sqlIdentity() {
    return is(Leaf.BIG_INTEGER) ? Leaf.DECIMAL.sql : leaf().sql;
  }
}
