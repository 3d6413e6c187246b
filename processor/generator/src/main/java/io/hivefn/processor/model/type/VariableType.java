package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;
import java.util.stream.Stream;

/** One of the method's type variables. */
@AutoValue
public abstract class VariableType extends MappedType {
  @Override
  public abstract TypeName java();

  public abstract String name();

  public static VariableType of(TypeName java, String name) {
    return new AutoValue_VariableType(java, name);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.visitVariable(this);
  }

  @Override
  public String sql() {
    return name();
  }

  @Override
  public String sqlIdentity() {
    return "?";
  }

  @Override
  public Stream<String> variables() {
    return Stream.of(name());
  }
}
