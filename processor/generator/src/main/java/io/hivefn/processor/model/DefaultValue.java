package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.CodeBlock;

/** A {@code @Default}. */
@AutoValue
public abstract class DefaultValue {
  /** As SQL would write it. */
  public abstract String sql();

  public abstract CodeBlock java();

  public static DefaultValue of(String sql, CodeBlock java) {
    return new AutoValue_DefaultValue(sql, java);
  }
}
