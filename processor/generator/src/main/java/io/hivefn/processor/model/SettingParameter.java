package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;

/** A {@code @Setting}. */
@AutoValue
public abstract class SettingParameter extends HiddenParameter {
  @Override
  public abstract String javaName();

  @Override
  public abstract TypeName java();

  public abstract String key();

  /** Its type, default and loader, as if it were an argument. */
  public abstract SqlParameter value();

  public static SettingParameter of(
      String javaName, TypeName java, String key, SqlParameter value) {
    return new AutoValue_SettingParameter(javaName, java, key, value);
  }

  @Override
  public <R> R acceptRole(Role<R> visitor) {
    return visitor.visitSetting(this);
  }

  @Override
  public ImmutableList<Parameter> options() {
    return value().options();
  }
}
