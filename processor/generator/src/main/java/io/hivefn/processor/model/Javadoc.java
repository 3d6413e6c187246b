package io.hivefn.processor.model;

import static java.util.Objects.requireNonNull;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableMap;
import java.util.Map;

/** A method's doc comment. */
@AutoValue
public abstract class Javadoc {
  public abstract Prose summary();

  public abstract Prose details();

  public abstract Prose returns();

  public abstract ImmutableMap<String, Prose> parameters();

  public static Javadoc of(
      Prose summary, Prose details, Prose returns, Map<String, Prose> parameters) {
    return new AutoValue_Javadoc(summary, details, returns, ImmutableMap.copyOf(parameters));
  }

  public Prose about(Parameter parameter) {
    return requireNonNull(parameters().getOrDefault(parameter.javaName(), Prose.EMPTY));
  }
}
