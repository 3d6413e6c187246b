package io.hivefn.conformance.runner;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * Spark SQL, by reflection so that the same class serves both Scala versions. {@code !iterate
 * QUERY} reads the rows as an RDD, whose tasks are not told the session's settings.
 */
final class SparkBackend implements Runner.Backend {
  private final Object session;

  SparkBackend(Path folder, Map<String, String> settings) throws ReflectiveOperationException {
    System.setProperty("spark.sql.warehouse.dir", folder.resolve("warehouse").toString());
    System.setProperty("spark.hadoop.hive.exec.scratchdir", folder.resolve("scratch").toString());
    settings.forEach(System::setProperty);
    Object builder =
        Class.forName("org.apache.spark.sql.SparkSession").getMethod("builder").invoke(null);
    session = call(builder, "enableHiveSupport", "getOrCreate");
  }

  @Override
  public List<String> run(String sql) throws Exception {
    try {
      if (sql.startsWith("!iterate ")) {
        return iterate(sql.substring("!iterate ".length()));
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
