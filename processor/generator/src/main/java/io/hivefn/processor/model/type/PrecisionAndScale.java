package io.hivefn.processor.model.type;

import com.google.auto.value.AutoValue;

/** The size of a decimal. */
@AutoValue
public abstract class PrecisionAndScale {
  public abstract int precision();

  public abstract int scale();

  public static PrecisionAndScale of(int precision, int scale) {
    return new AutoValue_PrecisionAndScale(precision, scale);
  }
}
