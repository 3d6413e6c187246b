package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import com.squareup.javapoet.ClassName;
import io.hivefn.catalog.Example;
import java.util.List;

/** A function class that the user wrote. */
@AutoValue
public abstract class HandWritten extends SqlFunction {
  @Override
  public abstract ClassName owner();

  @Override
  public abstract ImmutableList<String> names();

  @Override
  public abstract Kind kind();

  @Override
  public abstract boolean overrides();

  public abstract Javadoc javadoc();

  @Override
  public abstract ImmutableList<Example> examples();

  public static HandWritten of(
      ClassName owner, Attributes attributes, Kind kind, Javadoc javadoc, List<Example> examples) {
    ImmutableList<String> names =
        ImmutableList.<String>builder().add(attributes.name()).addAll(attributes.aliases()).build();
    return new AutoValue_HandWritten(
        owner, names, kind, attributes.overrides(), javadoc, ImmutableList.copyOf(examples));
  }

  @Override
  public ClassName functionClass() {
    return owner();
  }

  @Override
  public Prose summary() {
    return javadoc().summary();
  }

  @Override
  public String origin() {
    return owner().toString();
  }
}
