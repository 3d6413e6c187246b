package io.hivefn.conformance.support;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Engine;
import java.util.regex.Pattern;

/** The shipped library's functions, under names that hide no engine's own. */
public final class Library {
  private static final Pattern RENAMED = Pattern.compile("FUNCTION `(\\w+)_udf`");

  private Library() {}

  /** Those that override get the names that they have on Spark. */
  public static String overridesBesideBuiltIns() {
    return Jars.text(Project.LIBRARY, "META-INF/hivefn/overrides/register.sql")
        .replaceAll("(?m)^ADD JAR.*", "")
        .replaceAll("`(\\w+)`", "`$1_udf`");
  }

  /** SQL in which each name of the library's calls the library's function. */
  public static String ours(Engine engine, String sql) {
    String script =
        engine.isSpark()
            ? Jars.text(Project.LIBRARY, "META-INF/hivefn/register-spark.sql")
            : overridesBesideBuiltIns();
    String names =
        RENAMED.matcher(script).results().map(name -> name.group(1)).collect(joining("|"));
    return sql.replaceAll("\\b(" + names + ")\\(", "$1_udf(");
  }
}
