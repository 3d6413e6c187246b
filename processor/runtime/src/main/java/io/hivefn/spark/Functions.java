package io.hivefn.spark;

import java.util.List;
import org.apache.spark.sql.SparkSession;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/**
 * Registers every hivefn function on the class path with Spark. Name this class in {@code
 * spark.sql.extensions} for all sessions, or call {@link #register} for one.
 */
public final class Functions extends AbstractFunction1<Object, Object> {
  /** Spark calls this with its {@code SparkSessionExtensions}. */
  @Override
  public Object apply(Object extensions) {
    Catalogs.handOver("extend", Thread.currentThread().getContextClassLoader(), extensions);
    return BoxedUnit.UNIT;
  }

  /**
   * Registers the functions in a running session, also those in the jars that it has added.
   *
   * @return their SQL names, in order
   */
  public static List<String> register(SparkSession spark) {
    try {
      Object shared = spark.getClass().getMethod("sharedState").invoke(spark);
      Object loader = shared.getClass().getMethod("jarClassLoader").invoke(shared);
      return Catalogs.handOver("register", (ClassLoader) loader, spark);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          "This session has no driver in this JVM. With Spark Connect, set spark.sql.extensions on the server",
          e);
    }
  }
}
