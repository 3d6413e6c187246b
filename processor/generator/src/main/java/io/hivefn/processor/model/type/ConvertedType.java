package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import java.util.Optional;

/** One of the user's own types, which a {@code @ToSql} or {@code @FromSql} method maps. */
@AutoValue
public abstract class ConvertedType extends MappedType {
  @Override
  public abstract TypeName java();

  /** The mapped type that it stands for. */
  public abstract MappedType underlying();

  /** A method reference; empty if values never go that way. */
  public abstract Optional<CodeBlock> fromSql();

  public abstract Optional<CodeBlock> toSql();

  public static ConvertedType of(
      TypeName java,
      MappedType underlying,
      Optional<CodeBlock> fromSql,
      Optional<CodeBlock> toSql) {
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
}
