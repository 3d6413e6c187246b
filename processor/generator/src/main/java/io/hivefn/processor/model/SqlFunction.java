package io.hivefn.processor.model;

import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import io.hivefn.catalog.Example;
import java.util.List;

/** A function that gets script lines, a page and tested examples, whoever wrote its class. */
public abstract class SqlFunction {
  SqlFunction() {}

  /** The class that has the annotation. */
  public abstract ClassName owner();

  /** The class that Hive loads. */
  public abstract ClassName functionClass();

  /** The name, then the aliases. */
  public abstract ImmutableList<String> names();

  public abstract Kind kind();

  /** Whether a name may be one of Hive's own. */
  public abstract boolean overrides();

  public abstract Prose summary();

  public abstract List<Example> examples();

  /** Where it is declared, for an error message. */
  public abstract String origin();

  public final String name() {
    return names().get(0);
  }

  public final List<String> aliases() {
    return names().subList(1, names().size());
  }
}
