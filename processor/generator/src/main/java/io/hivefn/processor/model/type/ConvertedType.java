package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import io.hivefn.processor.model.Callee;
import java.util.Optional;

/** One of the user's own types, which a {@code @ToSql} or {@code @FromSql} method maps. */
@AutoValue
public abstract class ConvertedType extends MappedType {
  @Override
  public abstract TypeName java();

  /** The mapped type that it stands for. */
  public abstract MappedType underlying();

  /** Empty if values never go that way. */
  public abstract Optional<Callee> fromSql();

  public abstract Optional<Callee> toSql();

  public static ConvertedType of(
      TypeName java, MappedType underlying, Optional<Callee> fromSql, Optional<Callee> toSql) {
    return new AutoValue_ConvertedType(java, underlying, fromSql, toSql);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitConverted(this);
  }

  @Override
  public MappedType unconverted() {
    return underlying().unconverted();
  }

  @Override
  public String sql() {
    return underlying().sql();
  }

  @Override
  public String sqlIdentity() {
    return underlying().sqlIdentity();
  }

  @Override
  public ImmutableList<MappedType> parts() {
    return ImmutableList.of(underlying());
  }

  @Override
  public Optional<ConvertedType> asConverted() {
    return Optional.of(this);
  }
}
