package io.hivefn.processor.model;

import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import io.hivefn.catalog.Example;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** One SQL function: the methods of one class that share its name. */
@AutoValue
public abstract class Declaration {
  public abstract ClassName owner();

  /** They agree on the name, the kind and determinism. */
  public abstract ImmutableList<Overload> overloads();

  public static Declaration of(ClassName owner, List<Overload> overloads) {
    return new AutoValue_Declaration(owner, ImmutableList.copyOf(overloads));
  }

  public String name() {
    return overloads().get(0).attributes().name();
  }

  public Kind kind() {
    return overloads().get(0).body().kind();
  }

  public boolean isDeterministic() {
    return overloads().get(0).attributes().deterministic();
  }

  public ClassName generatedClass() {
    return ClassName.get(owner().packageName(), Names.upperCamelCase(name()) + kind().classSuffix);
  }

  /** The class that holds the native code, if the function has any. */
  public ClassName vectorsClass() {
    return generatedClass().peerClass(generatedClass().simpleName() + Names.VECTORS_SUFFIX);
  }

  public List<String> aliases() {
    Set<String> seen = new HashSet<>();
    return overloads().stream()
        .flatMap(overload -> overload.attributes().aliases().stream())
        .filter(alias -> seen.add(alias.toLowerCase(Locale.ROOT)))
        .collect(toList());
  }

  /** The name, then the aliases. */
  public ImmutableList<String> names() {
    return ImmutableList.<String>builder().add(name()).addAll(aliases()).build();
  }

  public List<Example> examples() {
    return overloads().stream().flatMap(overload -> overload.examples().stream()).collect(toList());
  }

  public Stream<SqlParameter> sqlParameters() {
    return overloads().stream().flatMap(overload -> overload.sqlParameters().stream());
  }

  /** The first sentence of the first method that has one. */
  public Prose summary() {
    return overloads().stream()
        .map(overload -> overload.javadoc().summary())
        .reduce(Prose.EMPTY, Prose::or);
  }
}
