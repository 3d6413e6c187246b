package io.hivefn.runtime.engine;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableConstantHiveDecimalObjectInspector;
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

  /** Refuses a literal that Spark is about to hand over rounded, or as NULL. */
  public static void checkLiteral(ObjectInspector argument) {
    if (argument instanceof WritableConstantHiveDecimalObjectInspector) {
      // Of a constant, precision() and scale() describe the value and not the type.
      PrimitiveObjectInspector literal = (PrimitiveObjectInspector) argument;
      boolean tooWide =
          literal.scale() > DEFAULT_SCALE
              || literal.precision() - literal.scale() > SqlType.MAX_PRECISION - DEFAULT_SCALE;
      if (tooWide && mayBeMislabelled(literal)) {
        throw new ValueException(
            "the constant does not fit decimal(38,18), the only type in which Spark passes one;"
                + " read it from a column instead");
      }
    }
  }
}
