package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import java.util.List;

/** An enum. */
@AutoValue
public abstract class EnumType extends MappedType {
  @Override
  public abstract TypeName java();

  @Override
  public abstract ImmutableList<String> constants();

  public static EnumType of(TypeName java, List<String> constants) {
    return new AutoValue_EnumType(java, ImmutableList.copyOf(constants));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitEnum(this);
  }

  @Override
  public String sql() {
    return "string";
  }
}
