package io.hivefn.runtime.engine;

import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;

/** Tells the generations of Hive apart by what their classes offer. */
public final class HiveVersion {
  /** Hive 2.3, which Spark also carries. */
  public static final boolean IS_2 = !has("org/apache/hadoop/hive/serde2/io/DateWritableV2.class");

  /** Hive 4.0 or later. */
  public static final boolean IS_4 = has("org/apache/hadoop/hive/ql/udf/ptf/PTFRangeUtil.class");

  private HiveVersion() {}

  private static boolean has(String classFile) {
    return GenericUDF.class.getResource("/" + classFile) != null;
  }
}
