package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import java.util.List;

/** What one method's {@code @HiveFunction} says. */
@AutoValue
public abstract class Attributes {
  /** In lower case. */
  public abstract String name();

  public abstract ImmutableList<String> aliases();

  public abstract boolean window();

  public abstract boolean deterministic();

  public abstract ImmutableList<ClassName> nullOn();

  public abstract boolean lenient();

  public abstract boolean overrides();

  public static Attributes of(
      String name,
      List<String> aliases,
      boolean window,
      boolean deterministic,
      List<ClassName> nullOn,
      boolean lenient,
      boolean overrides) {
    return new AutoValue_Attributes(
        name,
        ImmutableList.copyOf(aliases),
        window,
        deterministic,
        ImmutableList.copyOf(nullOn),
        lenient,
        overrides);
  }
}
