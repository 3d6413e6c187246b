package io.hivefn.processor.model;

import static java.util.stream.Collectors.toList;

import com.squareup.javapoet.ClassName;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One SQL function: the methods of one class that share its name. */
public final class SqlFunction {
  public final ClassName owner;
  public final String name;
  public final Kind kind;
  public final boolean deterministic;
  public final List<Overload> overloads;

  public SqlFunction(ClassName owner, List<Overload> overloads) {
    Declaration first = overloads.get(0).declaration;
    this.owner = owner;
    this.name = first.name;
    this.kind = first.kind;
    this.deterministic = first.deterministic;
    this.overloads = overloads;
  }

  public ClassName generatedClass() {
    return ClassName.get(owner.packageName(), Names.upperCamelCase(name) + kind.classSuffix);
  }

  public List<String> aliases() {
    Set<String> seen = new HashSet<>();
    return overloads.stream()
        .flatMap(overload -> overload.declaration.aliases.stream())
        .filter(alias -> seen.add(alias.toLowerCase(Locale.ROOT)))
        .collect(toList());
  }

  public List<Usage> examples() {
    return overloads.stream().flatMap(overload -> overload.examples.stream()).collect(toList());
  }

  public boolean readsFile() {
    return overloads.stream()
        .flatMap(overload -> overload.arguments.stream())
        .anyMatch(Argument::isFile);
  }

  /** The first sentence of the first method that has one. */
  public Prose summary() {
    return overloads.stream()
        .map(overload -> overload.javadoc.summary)
        .filter(summary -> !summary.isEmpty())
        .findFirst()
        .orElse(Prose.EMPTY);
  }
}
