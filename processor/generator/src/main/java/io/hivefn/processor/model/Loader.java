package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;

/** The method that a {@code @Prepared} names. */
@AutoValue
public abstract class Loader {
  /** What the loader takes. */
  public enum Source {
    VALUE,
    FILE,
    ADDED_FILE
  }

  public abstract String method();

  public abstract Source source();

  public static Loader of(String method, Source source) {
    return new AutoValue_Loader(method, source);
  }
}
