package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;

/** The method that a {@code @Prepared} names. */
@AutoValue
public abstract class Loader {
  /** What the loader takes. */
  public enum Source {
    NOTHING,
    VALUE,
    FILE,
    ADDED_FILE
  }

  public abstract Callee callee();

  public abstract Source source();

  public abstract boolean shared();

  public static Loader of(Callee callee, Source source, boolean shared) {
    return new AutoValue_Loader(callee, source, shared);
  }

  public boolean readsFile() {
    return source() == Source.FILE || source() == Source.ADDED_FILE;
  }
}
