package io.hivefn.testkit;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.Registration;
import io.hivefn.testkit.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The hivefn functions of a session. It is no part of the kit's API. */
public final class Functions {
  private static final Pattern CALL = Pattern.compile("(?<![\\w.])\\w+(?=\\s*\\()");

  public final Session session;
  private final List<Catalog> catalogs = new ArrayList<>();

  /** Spark's own functions keep their names, so ours have others there. */
  private final Map<String, String> renamed = new HashMap<>();

  private @Nullable Set<String> builtIns;

  public Functions(Session session) {
    this.session = session;
  }

  /** In the order of their registration. */
  public List<Catalog> catalogs() {
    return Collections.unmodifiableList(catalogs);
  }

  static String scriptFor(Engine engine) {
    return engine.isSpark() ? "register-spark.sql" : "register.sql";
  }

  /** Adds a jar from wherever it lies. */
  public void add(Path jar) throws IOException {
    // ADD JAR takes no path with a space, and tells jars apart by their names.
    Path link = Files.createTempFile(session.folder, "added", ".jar");
    Files.delete(link);
    session.lines("ADD JAR " + Files.createSymbolicLink(link, jar));
  }

  /** Adds a jar and runs its own scripts, whichever address they name. */
  public void addByItsScripts(Path jar, Catalog catalog) throws IOException {
    add(jar);
    String script = Catalog.textIn(jar, scriptFor(session.engine));
    if (session.engine.isSpark()) {
      for (CatalogEntry function : catalog.entries()) {
        for (int i = 0; i < function.names().size(); i++) {
          rename(function.names().get(i), nameOnSpark(function, i));
        }
      }
    } else {
      script += Catalog.textIn(jar, "overrides/register.sql");
    }
    SqlText.statements(script).stream()
        .filter(statement -> !statement.startsWith("ADD JAR"))
        .forEach(session::lines);
    catalogs.add(catalog);
  }

  /**
   * Makes each function a temporary one, given that the engine can load its class.
   *
   * @param hides whether a function may take a built-in's name. On Spark, {@link #ours} does that
   */
  public void register(Catalog catalog, boolean hides) {
    boolean isSpark = session.engine.isSpark();
    for (CatalogEntry function : catalog.entries()) {
      for (int i = 0; i < function.names().size(); i++) {
        String name = function.names().get(i);
        boolean yields = isSpark || (function.traits().overrides() && !hides);
        if (!(yields && isBuiltIn(name))) {
          create(name, function.className());
        }
        if (isSpark && !nameOnSpark(function, i).equals(name)) {
          create(nameOnSpark(function, i), function.className());
          if (hides) {
            rename(name, nameOnSpark(function, i));
          }
        }
      }
    }
    if (isSpark
        && catalog.entries().stream().anyMatch(each -> !each.traits().runtime().isEmpty())) {
      SqlText.statements(Registration.GO_NATIVE).forEach(session::lines);
    }
    catalogs.add(catalog);
  }

  /** Creates or replaces a temporary function. */
  public void create(String name, String className) {
    String statement = Registration.temporary(name, className).create();
    session.lines(
        session.engine.isSpark() ? statement.replace("CREATE ", "CREATE OR REPLACE ") : statement);
  }

  private void rename(String name, String other) {
    renamed.put(name.toLowerCase(Locale.ROOT), other);
  }

  /**
   * The processor knows the functions of every Spark, but a jar from before 0.3.0 does not tell.
   */
  private String nameOnSpark(CatalogEntry function, int index) {
    String known = function.traits().namesOnSpark();
    String name = known.isEmpty() ? function.names().get(index) : known.split(",", -1)[index];
    return isBuiltIn(name) ? name + "_udf" : name;
  }

  private boolean isBuiltIn(String name) {
    if (builtIns == null) {
      builtIns =
          new HashSet<>(
              session.lines(session.engine.isSpark() ? "SHOW SYSTEM FUNCTIONS" : "SHOW FUNCTIONS"));
    }
    return builtIns.contains(name.toLowerCase(Locale.ROOT));
  }

  /** SQL in which a name that one of the functions shares with a built-in calls the function. */
  public String ours(String sql) {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Matcher call = CALL.matcher(SqlText.mask(sql)); call.find(); copied = call.end()) {
      text.append(sql, copied, call.start())
          .append(renamed.getOrDefault(call.group().toLowerCase(Locale.ROOT), call.group()));
    }
    return text.append(sql, copied, sql.length()).toString();
  }
}
