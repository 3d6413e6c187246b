package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/**
 * A method or constructor of the user's that takes some of the function's parameters, by their
 * names.
 */
@AutoValue
public abstract class Callee {
  public abstract TypeName owner();

  /** Empty for a constructor. */
  public abstract Optional<String> method();

  /** The function's parameters that it takes, after any of its own. */
  public abstract ImmutableList<Parameter> options();

  public static Callee of(TypeName owner, Optional<String> method, List<Parameter> options) {
    return new AutoValue_Callee(owner, method, ImmutableList.copyOf(options));
  }
}
