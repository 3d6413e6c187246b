package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.squareup.javapoet.TypeName;
import java.util.Optional;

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

  /** For a file, the class in which the loader takes it. */
  public abstract Optional<TypeName> fileForm();

  public abstract boolean shared();

  public static Loader of(
      Callee callee, Source source, Optional<TypeName> fileForm, boolean shared) {
    return new AutoValue_Loader(callee, source, fileForm, shared);
  }

  public boolean readsFile() {
    return fileForm().isPresent();
  }
}
