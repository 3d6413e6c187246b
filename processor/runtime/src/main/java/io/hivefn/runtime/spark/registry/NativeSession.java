package io.hivefn.runtime.spark.registry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.spark.expression.NativeFunction;
import io.hivefn.runtime.spark.expression.Scala;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry;
import org.apache.spark.sql.catalyst.catalog.FunctionExpressionBuilder;
import org.apache.spark.sql.catalyst.catalog.SessionCatalog;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.immutable.Seq;

/**
 * Stands where a session turns a function's class into an expression, so that it meets every
 * temporary and permanent function before the Hive wrapper does.
 */
public final class NativeSession implements FunctionExpressionBuilder {
  private static final String BUILDER = "functionExpressionBuilder";
  private static final String REGISTRY = "functionRegistry";

  /** The states of the sessions that have one. */
  private static final Set<Object> UPGRADED = Collections.newSetFromMap(new WeakHashMap<>());

  private final Object state;
  private final Object next;
  private final Set<Class<?>> othersMet = ConcurrentHashMap.newKeySet();

  private NativeSession(Object state) {
    this.state = state;
    next = builderIn(state);
  }

  private static Object builderIn(Object state) {
    return requireNonNull(
        Reflection.field(SessionCatalog.class, BUILDER, Reflection.call(state, "catalog")));
  }

  static void link() {
    NativeFunction.link();
    List<String> fields =
        Arrays.stream(SessionCatalog.class.getDeclaredFields())
            .map(field -> field.getName())
            .collect(toList());
    if (!fields.contains(BUILDER) || !fields.contains(REGISTRY)) {
      throw new NoSuchFieldError("of SessionCatalog");
    }
  }

  static void upgrade(Object session, ClassLoader loader) {
    Object state = Reflection.call(session, "sessionState");
    synchronized (UPGRADED) {
      if (UPGRADED.add(state)) {
        Reflection.setField(
            SessionCatalog.class,
            BUILDER,
            Reflection.call(state, "catalog"),
            new NativeSession(state));
        dropAllOfAFunction(state);
      }
    }
    describe(state, loader);
  }

  /**
   * A table function is in two registries, and {@code dropTempFunction} stops at the first. And no
   * script can drop a name that a later Spark has, so that goes with the suffixed one.
   */
  private static void dropAllOfAFunction(Object state) {
    Object catalog = Reflection.call(state, "catalog");
    Object registry = requireNonNull(Reflection.field(SessionCatalog.class, REGISTRY, catalog));
    InvocationHandler both =
        (proxy, method, arguments) -> {
          if (method.getName().equals("dropFunction")) {
            Object tables = Reflection.call(state, "tableFunctionRegistry");
            Reflection.run(tables, "dropFunction", arguments);
            for (Object plain : withoutSuffix((FunctionIdentifier) arguments[0], registry)) {
              Reflection.run(registry, "dropFunction", plain);
              Reflection.run(tables, "dropFunction", plain);
            }
          }
          try {
            return method.invoke(registry, arguments);
          } catch (InvocationTargetException e) {
            throw e.getTargetException();
          }
        };
    Class<?>[] type = {FunctionRegistry.class};
    Reflection.setField(
        SessionCatalog.class,
        REGISTRY,
        catalog,
        Proxy.newProxyInstance(type[0].getClassLoader(), type, both));
  }

  /** The same class's name without the suffix, if it has one. */
  private static List<FunctionIdentifier> withoutSuffix(FunctionIdentifier name, Object registry) {
    if (!name.funcName().toLowerCase(Locale.ROOT).endsWith(Registration.SUFFIX)) {
      return Collections.emptyList();
    }
    return Scala.<FunctionIdentifier>listOf(Reflection.call(registry, "listFunction")).stream()
        .filter(each -> name.funcName().equalsIgnoreCase(each.funcName() + Registration.SUFFIX))
        .filter(each -> each.database().forall("session"::equals))
        .filter(each -> Objects.equals(classOf(each, registry), classOf(name, registry)))
        .collect(toList());
  }

  private static @Nullable String classOf(FunctionIdentifier name, Object registry) {
    Option<?> found = (Option<?>) Reflection.call(registry, "lookupFunction", name);
    return found.isEmpty() ? null : ((ExpressionInfo) found.get()).getClassName();
  }

  /** Null for a class that is not this runtime's. */
  static @Nullable Function1<Object, Expression> builderOf(
      String name, String className, ClassLoader loader) {
    NativeFunction function = NativeFunction.of(className, loader).orElse(null);
    return function == null ? null : arguments -> function.call(name, arguments);
  }

  @Override
  public Expression makeExpression(String name, Class<?> type, Seq<Expression> arguments) {
    return makeExpression(name, type, (scala.collection.Seq<Expression>) arguments);
  }

  /** The same in Scala 2.12. */
  public Expression makeExpression(
      String name, Class<?> type, scala.collection.Seq<Expression> arguments) {
    ClassLoader loader = type.getClassLoader();
    Optional<NativeFunction> function = NativeFunction.of(type.getName(), loader);
    if (function.isPresent()) {
      describe(state, loader); // Spark has only now loaded a permanent function.
      return function.get().call(name, arguments);
    }
    Object builder = next;
    if (NativeFunction.isDeclared(type.getName(), loader) && othersMet.add(type)) {
      // It has brought another build's jar along, whose runtime must join in first.
      ((Runnable) Reflection.construct("io.hivefn.spark.ScriptHook")).run();
      builder = builderIn(state);
    }
    return (Expression) Reflection.call(builder, "makeExpression", name, type, arguments);
  }

  /** Gives each of this runtime's functions its help, and a table function a place in FROM. */
  private static void describe(Object state, ClassLoader loader) {
    Object registry = Reflection.call(state, "functionRegistry");
    for (FunctionIdentifier identifier :
        Scala.<FunctionIdentifier>listOf(Reflection.call(registry, "listFunction"))) {
      Option<?> found = (Option<?>) Reflection.call(registry, "lookupFunction", identifier);
      ExpressionInfo bare = found.isEmpty() ? null : (ExpressionInfo) found.get();
      if (bare == null || bare.getClassName() == null || !"hive".equals(bare.getSource())) {
        continue;
      }
      NativeFunction function = NativeFunction.of(bare.getClassName(), loader).orElse(null);
      if (function == null) {
        continue;
      }
      ExpressionInfo help =
          new ExpressionInfo(
              bare.getClassName(),
              bare.getDb(),
              bare.getName(),
              function.usage(),
              ("\n" + function.help()).replace("\n", "\n    ") + "\n",
              "",
              "",
              "",
              "",
              "",
              "java_udf");
      // From Spark 4.2 on, a temporary function is in the database "session".
      boolean isTemporary = identifier.database().forall("session"::equals);
      String name = isTemporary ? bare.getName() : identifier.unquotedString();
      Function1<Object, Expression> builder = arguments -> function.call(name, arguments);
      Reflection.run(registry, "registerFunction", identifier, help, builder);
      if (isTemporary && bare.getClassName().endsWith("UDTF")) {
        // By its name, since CREATE OR REPLACE knows only the other registry.
        Function1<Object, Object> table =
            arguments ->
                tableOf(Reflection.call(registry, "lookupFunction", identifier, arguments));
        Reflection.run(
            Reflection.call(state, "tableFunctionRegistry"),
            "registerFunction",
            identifier,
            help,
            table);
      }
    }
  }

  private static Object tableOf(Object generator) {
    String plans = "org.apache.spark.sql.catalyst.plans.logical.";
    return Reflection.construct(
        plans + "Generate",
        generator,
        Scala.empty(),
        false,
        Option.empty(),
        Scala.empty(),
        Reflection.construct(plans + "OneRowRelation"));
  }
}
