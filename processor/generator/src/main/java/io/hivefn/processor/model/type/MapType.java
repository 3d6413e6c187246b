package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;

/** A map. */
@AutoValue
public abstract class MapType extends MappedType {
  @Override
  public abstract TypeName java();

  public abstract MappedType key();

  public abstract MappedType value();

  /** The class of map to make. */
  public abstract ClassName implementation();

  public static MapType of(
      TypeName java, MappedType key, MappedType value, ClassName implementation) {
    return new AutoValue_MapType(java, key, value, implementation);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitMap(this);
  }

  @Override
  public String sql() {
    return "map<" + key().sql() + "," + value().sql() + ">";
  }

  @Override
  public String sqlIdentity() {
    return "map<" + key().sqlIdentity() + "," + value().sqlIdentity() + ">";
  }

  @Override
  public boolean isRefillable() {
    return true;
  }

  @Override
  public ImmutableList<MappedType> parts() {
    return ImmutableList.of(key(), value());
  }
}
