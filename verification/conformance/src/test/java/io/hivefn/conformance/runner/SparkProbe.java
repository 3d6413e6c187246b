package io.hivefn.conformance.runner;

import static io.hivefn.testkit.backend.Reflection.call;
import static io.hivefn.testkit.backend.Reflection.get;

import io.hivefn.testkit.backend.Backend;
import io.hivefn.testkit.backend.Reflection;
import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Results;
import io.hivefn.testkit.backend.SparkBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * What SQL cannot ask of Spark. {@code !iterate QUERY} reads the rows as an RDD, whose tasks are
 * not told the session's settings. {@code !json QUERY} copies its plan, and writes that. {@code
 * !register} calls {@code Functions.register}, and {@code !counters} gives the totals of all tasks
 * so far.
 */
public record SparkProbe(String command, String query) implements Request {
  private static final Map<String, Long> COUNTERS = new ConcurrentSkipListMap<>();

  public static SparkProbe of(String text) {
    return new SparkProbe(text.split(" ", 2)[0], text.substring(text.indexOf(' ') + 1));
  }

  public static SparkProbe startCounting() {
    return of("!count");
  }

  @Override
  public void run(Backend backend, Results results) throws Exception {
    answer(((SparkBackend) backend).session()).forEach(line -> results.row(List.of("" + line)));
  }

  private List<?> answer(Object session) throws Exception {
    return switch (command) {
      case "!iterate" -> iterate(session);
      case "!json" ->
          List.of(
              get(call(session, "sql", query), "queryExecution", "analyzed", "clone", "toJSON"));
      case "!count" -> listen(get(session, "sparkContext"));
      case "!counters" -> {
        call(get(session, "sparkContext", "listenerBus"), "waitUntilEmpty");
        yield List.copyOf(COUNTERS.entrySet());
      }
      case "!register" -> {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        yield (List<?>)
            call(Class.forName("io.hivefn.spark.Functions", true, loader), "register", session);
      }
      default -> throw new IllegalArgumentException("No command " + command);
    };
  }

  private List<String> iterate(Object session) throws Exception {
    List<String> lines = new ArrayList<>();
    for (Object row : (List<?>) get(call(session, "sql", query), "javaRDD", "collect")) {
      lines.add(((String) call(row, "mkString", "\t")).replace("null", "NULL"));
    }
    return lines;
  }

  private List<?> listen(Object context) throws Exception {
    Object listener =
        Reflection.implement(
            Class.forName("org.apache.spark.scheduler.SparkListenerInterface"),
            (proxy, method, event) ->
                method.getName().equals("onStageCompleted")
                    ? count(event[0])
                    : method.getDeclaringClass() == Object.class
                        ? method.invoke(this, event)
                        : null);
    call(context, "addSparkListener", listener);
    return List.of();
  }

  private static Object count(Object stageEnd) throws Exception {
    Object all = get(stageEnd, "stageInfo", "accumulables", "valuesIterator");
    Class<?> iterator = Class.forName("scala.collection.Iterator");
    while ((Boolean) iterator.getMethod("hasNext").invoke(all)) {
      Object accumulator = iterator.getMethod("next").invoke(all);
      if (get(accumulator, "value", "get") instanceof Long total
          && !(Boolean) get(accumulator, "internal")) {
        COUNTERS.merge((String) get(accumulator, "name", "get"), total, Long::sum);
      }
    }
    return null;
  }
}
