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
public abstract class Declaration extends SqlFunction {
  @Override
  public abstract ClassName owner();

  /** They agree on the name, the kind and determinism. */
  public abstract ImmutableList<Overload> overloads();

  public static Declaration of(ClassName owner, List<Overload> overloads) {
    return new AutoValue_Declaration(owner, ImmutableList.copyOf(overloads));
  }

  @Override
  public Kind kind() {
    return overloads().get(0).kind();
  }

  /** A window gives a state the same rows in every run. */
  public boolean isDeterministic() {
    return overloads().get(0).attributes().deterministic()
        && (!isStateful() || kind() == Kind.WINDOW)
        && !has(TaskIdParameter.class);
  }

  public boolean isStateful() {
    return has(StateParameter.class);
  }

  /** Whether one result may serve all rows with the same arguments. */
  public boolean isRepeatable() {
    return isDeterministic() && !has(CounterParameter.class);
  }

  /** Whether a later run of the same query must call it again. */
  public boolean isPerQuery() {
    return sqlParameters().anyMatch(SqlParameter::isFile)
        || has(SettingParameter.class)
        || has(CounterParameter.class);
  }

  private boolean has(Class<? extends HiddenParameter> role) {
    return overloads().stream().anyMatch(overload -> !overload.hidden(role).isEmpty());
  }

  @Override
  public boolean overrides() {
    return overloads().stream().anyMatch(overload -> overload.attributes().overrides());
  }

  @Override
  public ClassName functionClass() {
    return ClassName.get(owner().packageName(), Names.upperCamelCase(name()) + kind().classSuffix);
  }

  /** The class that says what it means, on any engine. */
  public ClassName declarationClass() {
    return functionClass().peerClass(functionClass().simpleName() + Names.DECLARATION_SUFFIX);
  }

  /** The class that holds the native code, if the function has any. */
  public ClassName vectorsClass() {
    return functionClass().peerClass(functionClass().simpleName() + Names.VECTORS_SUFFIX);
  }

  @Override
  public ImmutableList<String> names() {
    Set<String> seen = new HashSet<>();
    return Stream.concat(
            Stream.of(overloads().get(0).attributes().name()),
            overloads().stream().flatMap(overload -> overload.attributes().aliases().stream()))
        .filter(name -> seen.add(name.toLowerCase(Locale.ROOT)))
        .collect(ImmutableList.toImmutableList());
  }

  @Override
  public List<Example> examples() {
    return overloads().stream().flatMap(overload -> overload.examples().stream()).collect(toList());
  }

  public Stream<SqlParameter> sqlParameters() {
    return overloads().stream().flatMap(overload -> overload.sqlParameters().stream());
  }

  /** The first sentence of the first method that has one. */
  @Override
  public Prose summary() {
    return overloads().stream()
        .map(overload -> overload.javadoc().summary())
        .reduce(Prose.EMPTY, Prose::or);
  }

  @Override
  public String origin() {
    return owner() + "." + overloads().get(0).method();
  }
}
