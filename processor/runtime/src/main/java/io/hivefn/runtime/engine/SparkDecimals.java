package io.hivefn.runtime.engine;

import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;

/** Spark 3 labels every decimal (38,18), and such an inspector drops a wider value. */
public final class SparkDecimals {
  private static final int DEFAULT_SCALE = 18;

  private SparkDecimals() {}

  /** Whether the engine hides every decimal argument's precision and scale. */
  public static boolean areUnlabelled() {
    return Spark.isRunning()
        && !HiveClasses.fileMentions(
            "/org/apache/spark/sql/hive/HiveInspectors.class", "getPrimitiveJavaObjectInspector");
  }

  public static boolean mayBeMislabelled(PrimitiveObjectInspector inspector) {
    DecimalTypeInfo type = (DecimalTypeInfo) inspector.getTypeInfo();
    return type.precision() == SqlType.MAX_PRECISION && type.scale() == DEFAULT_SCALE;
  }
}
