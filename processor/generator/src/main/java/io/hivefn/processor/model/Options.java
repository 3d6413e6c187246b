package io.hivefn.processor.model;

import com.google.auto.value.AutoValue;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;

/** The {@code -Ahivefn.*} options. */
@AutoValue
public abstract class Options {
  public static final String JAR = "hivefn.jar";
  public static final String DATABASES = "hivefn.databases";
  public static final String HIVE = "hivefn.hive";

  /** The jar's address in the scripts; empty if they name none. */
  public abstract Optional<String> jar();

  /** Empty for the current database. */
  public abstract ImmutableList<String> databases();

  public abstract ImmutableList<String> hiveVersions();

  public static Options of(
      Optional<String> jar, List<String> databases, List<String> hiveVersions) {
    return new AutoValue_Options(
        jar, ImmutableList.copyOf(databases), ImmutableList.copyOf(hiveVersions));
  }
}
