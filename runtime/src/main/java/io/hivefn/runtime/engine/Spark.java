package io.hivefn.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.time.ZoneId;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.jspecify.annotations.Nullable;

/** What the runtime asks of Spark. All of it is reflection, since Hive has no Spark classes. */
public final class Spark {
  private static final boolean PRESENT = isPresent();

  private Spark() {}

  private static boolean isPresent() {
    ClassLoader loader = GenericUDF.class.getClassLoader();
    return loader != null
        && loader.getResource("org/apache/spark/sql/hive/HiveGenericUDF.class") != null;
  }

  /** Whether Spark SQL is the engine that calls the function. */
  public static boolean isRunning() {
    return PRESENT && findStatic("org.apache.spark.SparkEnv", "get") != null;
  }

  /** The zone in which the running query reads and shows timestamps. */
  public static ZoneId sessionZone() {
    Object conf = callStatic("org.apache.spark.sql.internal.SQLConf", "get");
    String zone = (String) call(conf, "sessionLocalTimeZone");
    return (ZoneId)
        callStatic("org.apache.spark.sql.catalyst.util.DateTimeUtils", "getZoneId", zone);
  }

  /** Where a file from ADD FILE lies on this machine, if there is one of that name. */
  public static File addedFile(String name) {
    return new File((String) callStatic("org.apache.spark.SparkFiles", "get", name));
  }

  /** Hadoop's settings with the application's {@code spark.hadoop.*} ones on top. */
  public static Configuration hadoopConfiguration() {
    Object conf = call(callStatic("org.apache.spark.SparkEnv", "get"), "conf");
    Object util = callStatic("org.apache.spark.deploy.SparkHadoopUtil", "get");
    return (Configuration) call(util, "newConfiguration", conf);
  }

  private static Object call(Object target, String method, Object... arguments) {
    return requireNonNull(invoke(target.getClass(), target, method, arguments));
  }

  private static Object callStatic(String className, String method, Object... arguments) {
    return requireNonNull(findStatic(className, method, arguments));
  }

  private static @Nullable Object findStatic(String className, String method, Object... arguments) {
    try {
      return invoke(Class.forName(className), null, method, arguments);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("This Spark has no " + className, e);
    }
  }

  private static @Nullable Object invoke(
      Class<?> owner, @Nullable Object target, String method, Object[] arguments) {
    Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    try {
      return owner.getMethod(method, types).invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot call Spark's " + owner.getName() + "." + method, e);
    }
  }
}
