package io.hivefn.runtime.hive.engine;

import static io.hivefn.runtime.hive.engine.Reflection.call;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.Closeable;
import java.io.File;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.jspecify.annotations.Nullable;

/** What the runtime asks of Spark. All of it is reflection, since Hive has no Spark classes. */
public final class Spark {
  private static final boolean PRESENT =
      GenericUDF.class.getResource("/org/apache/spark/sql/hive/HiveGenericUDF.class") != null;

  private Spark() {}

  /** Whether Spark SQL is the engine that calls the function. */
  public static boolean isRunning() {
    return PRESENT && Reflection.callStatic("org.apache.spark.SparkEnv", "get") != null;
  }

  static boolean isInTask() {
    return Reflection.callStatic("org.apache.spark.TaskContext", "get") != null;
  }

  /** False if this thread runs no task. */
  static boolean closeAtEndOfTask(Closeable resource) {
    Object task = Reflection.callStatic("org.apache.spark.TaskContext", "get");
    if (task != null) {
      Reflection.addListener(
          task,
          "addTaskCompletionListener",
          "org.apache.spark.util.TaskCompletionListener",
          resource);
    }
    return task != null;
  }

  /** The zone in which the query being planned reads and shows timestamps. */
  static String sessionZone() {
    Object zone = call(get("sql.internal.SQLConf", "get"), "sessionLocalTimeZone");
    return ((ZoneId) get("sql.catalyst.util.DateTimeUtils", "getZoneId", zone)).getId();
  }

  /** The addresses of the files that were added to the application. Only the driver knows. */
  public static List<String> addedFiles() {
    Object context = call(session(), "sparkContext");
    String added = (String) call(call(context, "listFiles"), "mkString", "\n");
    // On YARN, --files go around Spark's own list.
    String submitted = (String) call(call(context, "getConf"), "get", "spark.yarn.dist.files", "");
    return Stream.concat(
            Arrays.stream(added.split("\n", -1)), Arrays.stream(submitted.split(",", -1)))
        .filter(address -> !address.isEmpty())
        .collect(toList());
  }

  /** Where Spark itself puts an added file on this machine. */
  public static File addedFile(String name) {
    return new File((String) get("SparkFiles", "get", name));
  }

  /** Null for a key that is none of Spark SQL's. */
  static @Nullable String defaultOf(String key) {
    return textIn(call(call(session(), "conf"), "getOption", key));
  }

  /** The statement being analyzed; empty for a DataFrame, and before Spark 3.3. */
  public static String queryText() {
    if (!HiveClasses.fileMentions("/org/apache/spark/sql/catalyst/trees/Origin.class", "sqlText")) {
      return "";
    }
    String text = textIn(call(get("sql.catalyst.trees.CurrentOrigin", "get"), "sqlText"));
    return text == null ? "" : text;
  }

  private static @Nullable String textIn(Object option) {
    return (Boolean) call(option, "isEmpty") ? null : (String) call(option, "get");
  }

  /** Hadoop's settings with the application's {@code spark.hadoop.*} ones on top. */
  public static Configuration applicationConfiguration() {
    Object conf = call(get("SparkEnv", "get"), "conf");
    return (Configuration) call(get("deploy.SparkHadoopUtil", "get"), "newConfiguration", conf);
  }

  /** Those with all that the session has set on top. Only the driver knows. */
  public static Configuration sessionConfiguration() {
    return (Configuration) call(call(session(), "sessionState"), "newHadoopConf");
  }

  private static Object session() {
    return get("sql.SparkSession", "active");
  }

  private static Object get(String className, String method, Object... arguments) {
    return requireNonNull(
        Reflection.callStatic("org.apache.spark." + className, method, arguments));
  }
}
