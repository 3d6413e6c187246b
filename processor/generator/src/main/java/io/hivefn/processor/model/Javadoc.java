package io.hivefn.processor.model;

import java.util.Map;

/** A method's doc comment. */
public final class Javadoc {
  public final Prose summary;
  public final Prose details;
  public final Prose returns;
  private final Map<String, Prose> parameters;

  public Javadoc(Prose summary, Prose details, Prose returns, Map<String, Prose> parameters) {
    this.summary = summary;
    this.details = details;
    this.returns = returns;
    this.parameters = parameters;
  }

  public Prose about(Argument argument) {
    return parameters.getOrDefault(argument.javaName, Prose.EMPTY);
  }
}
