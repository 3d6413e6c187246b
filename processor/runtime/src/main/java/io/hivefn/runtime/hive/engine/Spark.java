package io.hivefn.runtime.hive.engine;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.spark.SparkEnv;

/** Spark as a caller of Hive's functions, through its wrapper for them. */
public final class Spark {
  private static final boolean PRESENT =
      GenericUDF.class.getResource("/org/apache/spark/sql/hive/HiveGenericUDF.class") != null;

  private Spark() {}

  public static boolean isRunning() {
    return PRESENT && SparkEnv.get() != null;
  }
}
