package io.hivefn.runtime.engine;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableConstantHiveDecimalObjectInspector;

/** The constants that Spark damages on their way to a function or back. */
public final class SparkConstants {
  private SparkConstants() {}

  /** Refuses a literal that Spark is about to hand over rounded, or as NULL. */
  public static void checkArgument(ObjectInspector argument) {
    SqlKind kind = SqlType.of(argument).kind();
    if (argument instanceof ConstantObjectInspector
        && (kind == SqlKind.INTERVAL_DAY_TIME || kind == SqlKind.INTERVAL_YEAR_MONTH)
        && ((ConstantObjectInspector) argument).getWritableConstantValue() == null
        && Spark.isRunning()) {
      throw new ValueException(
          "Spark passes a constant interval as NULL; read it from a column instead");
    }
    if (argument instanceof WritableConstantHiveDecimalObjectInspector
        && isTooWide((PrimitiveObjectInspector) argument)) {
      throw new ValueException(
          "the constant does not fit decimal(38,18), the only type in which Spark passes one;"
              + " read it from a column instead");
    }
  }

  /** Of a constant, precision() and scale() describe the value and not the type. */
  private static boolean isTooWide(PrimitiveObjectInspector literal) {
    return SqlType.decimal(literal.precision(), literal.scale()).exceedsDefaultDecimal()
        && SparkDecimals.mayBeMislabelled(literal);
  }

  /** Whether a result of this type would be damaged if Spark folded the call into a constant. */
  public static boolean damagesFolded(ObjectInspector result) {
    SqlType type = SqlType.of(result);
    return (type.exceedsDefaultDecimal()
            || type.contains(SqlKind.INTERVAL_DAY_TIME)
            || type.contains(SqlKind.INTERVAL_YEAR_MONTH))
        && Spark.isRunning();
  }
}
