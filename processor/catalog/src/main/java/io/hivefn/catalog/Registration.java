package io.hivefn.catalog;

import org.jspecify.annotations.Nullable;

/** The statements that give a class one SQL name, and take it away. */
public final class Registration {
  /**
   * Makes the functions of a Spark session native. Spark only analyzes the query, which is enough.
   */
  public static final String GO_NATIVE =
      "CREATE OR REPLACE TEMPORARY FUNCTION hivefn_go_native AS 'io.hivefn.spark.ScriptHook';\n"
          + "SELECT hivefn_go_native() WHERE false;\n"
          + "DROP TEMPORARY FUNCTION hivefn_go_native;\n";

  private final String object;
  private final String name;
  private final String definition;

  private Registration(String object, String name, String className, String using) {
    this.object = object;
    this.name = name;
    this.definition = " AS '" + className + "'" + using;
  }

  public static Registration temporary(String name, String className) {
    return new Registration("TEMPORARY FUNCTION", quoted(name), className, "");
  }

  /** Without a database it is in the current one; without a jar, Hive must have the class. */
  public static Registration permanent(
      @Nullable String database, String name, String className, @Nullable String jar) {
    return new Registration(
        "FUNCTION",
        (database == null ? "" : quoted(database) + ".") + quoted(name),
        className,
        jar == null ? "" : " USING JAR '" + jar + "'");
  }

  public String create() {
    return "CREATE " + object + " " + name + definition;
  }

  public String drop() {
    return "DROP " + object + " IF EXISTS " + name;
  }

  private static String quoted(String name) {
    return "`" + name + "`";
  }
}
