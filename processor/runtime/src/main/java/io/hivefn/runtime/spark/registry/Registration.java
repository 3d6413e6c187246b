package io.hivefn.runtime.spark.registry;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.spark.expression.Scala;
import io.hivefn.runtime.spark.host.RunningSpark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import scala.Function1;
import scala.Option;

/**
 * What {@code io.hivefn.spark.Functions} hands a catalog over to. That class may be another
 * release's, so the public methods here must never change. All else is reached by reflection, since
 * this also runs on a Spark for which there is no native code.
 */
public final class Registration {
  /** For a name that Spark has. */
  static final String SUFFIX = "_udf";

  private static final String CATALYST = "org.apache.spark.sql.catalyst.";
  private static final boolean IS_NATIVE = isNative();

  private Registration() {}

  private static boolean isNative() {
    String obstacle = "native code covers Spark 3.3 to 4";
    if (RunningSpark.isFrom(3, 3) && !RunningSpark.isFrom(5)) {
      try {
        NativeSession.link();
        return true;
      } catch (LinkageError e) {
        obstacle = "native code does not link: " + e;
      }
    }
    org.slf4j.LoggerFactory.getLogger("hivefn")
        .warn(
            "hivefn's functions run through the Hive wrapper on Spark {}, because {}",
            RunningSpark.version(),
            obstacle);
    return false;
  }

  /** Registers the functions in each session, when that first analyzes a query. */
  public static List<String> extend(Properties catalog, ClassLoader loader, Object extensions) {
    Function1<Object, Object> checksNothing = plan -> scala.runtime.BoxedUnit.UNIT;
    Function1<Object, Object> atStart =
        session -> {
          // A clone of a session has its functions already.
          create(catalog, loader, session, (name, exists) -> !exists.test(name));
          return checksNothing;
        };
    Reflection.run(extensions, "injectCheckRule", atStart);
    return Collections.emptyList();
  }

  /** Registers the functions in a session, and gives their names. */
  public static List<String> register(Properties catalog, ClassLoader loader, Object session) {
    return create(catalog, loader, session, (name, exists) -> true);
  }

  /**
   * Makes native those that the active session has or gets, under whichever names. A script gives
   * only the names that are free on every Spark, so those that are free on this one are added.
   */
  public static List<String> upgrade(Properties catalog, ClassLoader loader, Object none) {
    if (IS_NATIVE && !RunningSpark.isInTask()) {
      create(
          catalog,
          loader,
          RunningSpark.session(),
          (name, exists) -> !exists.test(name) && exists.test(name + SUFFIX));
    }
    return Collections.emptyList();
  }

  /** The last parameter picks the names, and gets a test for those of the function that exist. */
  private static List<String> create(
      Properties catalog,
      ClassLoader loader,
      Object session,
      BiPredicate<String, Predicate<String>> isWanted) {
    Object functions = Reflection.call(Reflection.call(session, "sessionState"), "catalog");
    boolean hasHive =
        Reflection.call(Reflection.call(session, "conf"), "get", "spark.sql.catalogImplementation")
            .equals("hive");
    Set<String> builtIn = builtInNames();
    List<String> created = new ArrayList<>();
    for (String key : new TreeSet<>(catalog.stringPropertyNames())) {
      if (!key.endsWith(".runtime")
          || !Registration.class.getName().equals(catalog.getProperty(key))) {
        continue;
      }
      String own = key.substring(0, key.lastIndexOf('.'));
      String className = catalog.getProperty(own + ".class");
      Set<String> names = namesOf(own, catalog, builtIn);
      Predicate<String> exists =
          name ->
              names.contains(name)
                  && (Boolean)
                      Reflection.call(functions, "isTemporaryFunction", identifierOf(name));
      for (String name : names) {
        if (!isWanted.test(name, exists)) {
          continue;
        }
        Option<?> builder =
            Option.apply(IS_NATIVE ? NativeSession.builderOf(name, className, loader) : null);
        if (builder.isDefined() || hasHive) {
          Object function =
              Reflection.construct(
                  CATALYST + "catalog.CatalogFunction",
                  identifierOf(name),
                  className,
                  Scala.empty());
          Reflection.run(functions, "registerFunction", function, true, builder);
          created.add(name);
        }
      }
    }
    if (IS_NATIVE) {
      NativeSession.upgrade(session, loader);
    }
    return created;
  }

  /** Those that every Spark leaves free, and the function's own where this Spark does. */
  private static Set<String> namesOf(String function, Properties catalog, Set<String> builtIn) {
    return Stream.of(
            function,
            catalog.getProperty(function + ".aliases"),
            catalog.getProperty(function + ".spark"))
        .flatMap(Pattern.compile(",")::splitAsStream)
        .filter(name -> !name.isEmpty())
        .map(name -> builtIn.contains(name.toLowerCase(Locale.ROOT)) ? name + SUFFIX : name)
        .collect(toCollection(TreeSet::new));
  }

  private static Object identifierOf(String name) {
    return Reflection.construct(CATALYST + "FunctionIdentifier", name);
  }

  /** A later Spark may have more than the processor knew. */
  private static Set<String> builtInNames() {
    Object registry = RunningSpark.get("sql.catalyst.analysis.FunctionRegistry", "builtin");
    return Scala.<FunctionIdentifier>listOf(Reflection.call(registry, "listFunction")).stream()
        .map(FunctionIdentifier::funcName)
        .collect(toSet());
  }
}
