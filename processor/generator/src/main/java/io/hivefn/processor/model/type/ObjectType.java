package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;

/** Object, which stands for a value of any SQL type. */
@AutoValue
public abstract class ObjectType extends MappedType {
  @Override
  public abstract TypeName java();

  /** The Java type is Object, or for a table function's row an array of it. */
  public static ObjectType of(TypeName java) {
    return new AutoValue_ObjectType(java);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitObject(this);
  }

  @Override
  public String sql() {
    return "any";
  }
}
