package io.hivefn.conformance.runner;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Spark SQL, by reflection so that the same class serves both Scala versions. {@code !iterate
 * QUERY} reads the rows as an RDD, whose tasks are not told the session's settings. {@code !json
 * QUERY} copies its plan, and writes that. {@code !register} calls {@code Functions.register},
 * {@code !reconnect} starts a new session, and {@code !counters} gives the totals of all tasks so
 * far.
 */
final class SparkBackend implements Runner.Backend {
  private final Map<String, Long> counters = new ConcurrentSkipListMap<>();
  private Object session;

  SparkBackend(Path folder, Map<String, String> settings) throws ReflectiveOperationException {
    System.setProperty("spark.sql.warehouse.dir", folder.resolve("warehouse").toString());
    System.setProperty("spark.hadoop.hive.exec.scratchdir", folder.resolve("scratch").toString());
    settings.forEach(System::setProperty);
    Object builder =
        Class.forName("org.apache.spark.sql.SparkSession").getMethod("builder").invoke(null);
    boolean hasHive = !"in-memory".equals(settings.get("spark.sql.catalogImplementation"));
    session = call(hasHive ? call(builder, "enableHiveSupport") : builder, "getOrCreate");
    Class<?> listener = Class.forName("org.apache.spark.scheduler.SparkListenerInterface");
    Object context = call(session, "sparkContext");
    context
        .getClass()
        .getMethod("addSparkListener", listener)
        .invoke(
            context,
            java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {listener},
                (proxy, method, event) ->
                    method.getName().equals("onStageCompleted")
                        ? count(event[0])
                        : method.getDeclaringClass() == Object.class
                            ? method.invoke(this, event)
                            : null));
  }

  private Object count(Object stageEnd) throws ReflectiveOperationException {
    Object all = call(stageEnd, "stageInfo", "accumulables", "valuesIterator");
    Class<?> iterator = Class.forName("scala.collection.Iterator");
    while ((Boolean) iterator.getMethod("hasNext").invoke(all)) {
      Object accumulator = iterator.getMethod("next").invoke(all);
      if (call(accumulator, "value", "get") instanceof Long total
          && !(Boolean) call(accumulator, "internal")) {
        counters.merge((String) call(accumulator, "name", "get"), total, Long::sum);
      }
    }
    return null;
  }

  private List<String> command(String name, String query) throws ReflectiveOperationException {
    return switch (name) {
      case "!iterate" -> iterate(query);
      case "!json" ->
          List.of((String) call(dataset(query), "queryExecution", "analyzed", "clone", "toJSON"));
      case "!reconnect" -> {
        session = call(session, "newSession");
        yield List.of();
      }
      case "!counters" -> {
        call(session, "sparkContext", "listenerBus", "waitUntilEmpty");
        yield counters.entrySet().stream().map(String::valueOf).toList();
      }
      case "!register" -> register();
      default -> throw new IllegalArgumentException("No command " + name);
    };
  }

  private List<String> register() throws ReflectiveOperationException {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    Method register =
        Class.forName("io.hivefn.spark.Functions", true, loader)
            .getMethod("register", Class.forName("org.apache.spark.sql.SparkSession"));
    return ((List<?>) register.invoke(null, session)).stream().map(String::valueOf).toList();
  }

  @Override
  public List<String> run(String sql) throws Exception {
    try {
      if (sql.startsWith("!")) {
        return command(sql.split(" ", 2)[0], sql.substring(sql.indexOf(' ') + 1));
      }
      Object plan = call(dataset(sql), "queryExecution", "executedPlan");
      Method print =
          Class.forName("org.apache.spark.sql.execution.HiveResult")
              .getMethod(
                  "hiveResultString", Class.forName("org.apache.spark.sql.execution.SparkPlan"));
      Object rows = withSessionSettings(() -> print.invoke(null, plan));
      Object asJava =
          Class.forName("scala.collection.JavaConverters")
              .getMethod("seqAsJavaList", Class.forName("scala.collection.Seq"))
              .invoke(null, rows);
      return ((List<?>) asJava).stream().map(String::valueOf).toList();
    } catch (InvocationTargetException e) {
      // Spark shows the outermost message, which has the function's and then that of its cause.
      for (Throwable each = e; each != null; each = each.getCause()) {
        if (each.getClass() == RuntimeException.class
            && String.valueOf(each.getMessage()).matches("(?s)\\w+ failed: .*")) {
          e.printStackTrace(System.err);
          throw new IllegalStateException(each.getMessage());
        }
      }
      throw e.getCause() instanceof Exception cause ? cause : e;
    }
  }

  private Object dataset(String sql) throws ReflectiveOperationException {
    return session.getClass().getMethod("sql", String.class).invoke(session, sql);
  }

  private List<String> iterate(String sql) throws ReflectiveOperationException {
    List<String> lines = new ArrayList<>();
    for (Object row : (List<?>) call(dataset(sql), "javaRDD", "collect")) {
      lines.add(
          ((String) row.getClass().getMethod("mkString", String.class).invoke(row, "\t"))
              .replace("null", "NULL"));
    }
    return lines;
  }

  /** As spark-sql and every Dataset action do, so that tasks see what SET has changed. */
  private Object withSessionSettings(Callable<Object> action) throws ReflectiveOperationException {
    Method propagate =
        Arrays.stream(Class.forName("org.apache.spark.sql.execution.SQLExecution").getMethods())
            .filter(method -> method.getName().equals("withSQLConfPropagated"))
            .findFirst()
            .orElseThrow();
    Class<?>[] function = {propagate.getParameterTypes()[1]};
    return propagate.invoke(
        null,
        session,
        java.lang.reflect.Proxy.newProxyInstance(
            getClass().getClassLoader(), function, (proxy, method, none) -> action.call()));
  }

  private static Object call(Object target, String... methods) throws ReflectiveOperationException {
    Object result = target;
    for (String method : methods) {
      result = result.getClass().getMethod(method).invoke(result);
    }
    return result;
  }
}
