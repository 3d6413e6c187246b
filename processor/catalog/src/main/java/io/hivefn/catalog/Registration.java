package io.hivefn.catalog;

import org.jspecify.annotations.Nullable;

/** The statements that give a class one SQL name, and take it away. */
public final class Registration {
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
