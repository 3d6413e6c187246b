package io.hivefn.runtime.spark.host;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.session.Reflection;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import scala.Option;

/** The Spark of this JVM. What differs among its versions is reached by reflection. */
public final class RunningSpark {
  private static final Pattern FILTERED_LATERAL_VIEW =
      Pattern.compile(
          "(?is)^(?>.*?\\b(?:sort|order|cluster)\\s+by\\b)(?>.*?\\blateral\\s+view\\b).*\\b(?:where|having|join)\\b");

  private static final Pattern SELECT = Pattern.compile("(?i)\\bselect\\b");
  private static final Pattern SORT = Pattern.compile("(?i)\\b(sort|order|cluster)\\b");
  private static final Pattern RELATION = Pattern.compile("(?i)\\b(?:from|join)\\s+([\\w.`]+)");

  private RunningSpark() {}

  public static boolean isInTask() {
    return TaskContext.get() != null;
  }

  public static String version() {
    return (String) get("package", "SPARK_VERSION");
  }

  /** Takes the major, the minor and the patch number. */
  public static boolean isFrom(int... first) {
    String[] numbers = version().split("\\D+", -1);
    for (int i = 0; i < first.length; i++) {
      if (Integer.parseInt(numbers[i]) != first[i]) {
        return Integer.parseInt(numbers[i]) > first[i];
      }
    }
    return true;
  }

  /** That of the query which this thread is planning. */
  public static Object session() {
    return get("sql.SparkSession", "active");
  }

  public static SparkContext context() {
    return (SparkContext) Reflection.call(session(), "sparkContext");
  }

  /**
   * Whether the statement being analyzed has a sort, a LATERAL VIEW and then a condition, which
   * {@code PushPredicateThroughNonJoin} moves below a table function that it takes for
   * deterministic. Before 3.3 Spark does not keep the text.
   */
  public static boolean mayFilterSortedRowsEarly() {
    return isFrom(3, 3) && FILTERED_LATERAL_VIEW.matcher(statement()).find();
  }

  /** False only for a statement in SQL that has no sort and names no view. */
  public static boolean mayHaveSort(Predicate<List<String>> isView) {
    String text = statement();
    for (Matcher relation = RELATION.matcher(text); relation.find(); ) {
      if (isView.test(Arrays.asList(relation.group(1).replace("`", "").split("\\.", -1)))) {
        return true;
      }
    }
    return text.isEmpty() || SORT.matcher(text).find();
  }

  /**
   * The call being resolved as its statement has it, with any OVER. Empty for a part of a
   * DataFrame, which may get its window later.
   */
  public static Optional<String> textOfCall(String name) {
    Object origin = get("sql.catalyst.trees.CurrentOrigin", "get");
    Option<?> start = (Option<?>) Reflection.call(origin, "startIndex");
    Option<?> stop = (Option<?>) Reflection.call(origin, "stopIndex");
    int[] text = statement().codePoints().toArray();
    if (start.isEmpty() || stop.isEmpty() || (Integer) stop.get() >= text.length) {
      return Optional.empty();
    }
    int first = (Integer) start.get();
    String call = new String(text, first, (Integer) stop.get() + 1 - first);
    boolean isInStatement = SELECT.matcher(new String(text, 0, first)).find();
    return Optional.of(call)
        .filter(any -> isInStatement && call.regionMatches(true, 0, name, 0, name.length()));
  }

  /** Empty for a DataFrame. */
  private static String statement() {
    Option<?> text =
        (Option<?>) Reflection.call(get("sql.catalyst.trees.CurrentOrigin", "get"), "sqlText");
    return text.isEmpty() ? "" : (String) text.get();
  }

  /** Calls a method of one of Spark's objects. */
  public static Object get(String className, String method, Object... arguments) {
    return requireNonNull(
        Reflection.callStatic("org.apache.spark." + className, method, arguments));
  }
}
