package io.hivefn.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code -Ahivefn.*} options. */
public final class Options {
  public static final String JAR = "hivefn.jar";
  public static final String DATABASES = "hivefn.databases";
  public static final String HIVE = "hivefn.hive";

  /** The jar's address in the scripts; null if they name none. */
  public final @Nullable String jar;

  /** Empty for the current database. */
  public final List<String> databases;

  public final List<String> hiveVersions;

  public Options(@Nullable String jar, List<String> databases, List<String> hiveVersions) {
    this.jar = jar;
    this.databases = databases;
    this.hiveVersions = hiveVersions;
  }
}
