package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.core.call.BindingException;
import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import io.hivefn.runtime.hive.engine.Spark;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableConstantHiveDecimalObjectInspector;

/** The constants that Spark's {@code HiveInspectors} damage on their way to a function or back. */
public final class SparkConstants {
  private SparkConstants() {}

  /** Refuses a literal that Spark is about to hand over rounded, or as NULL. */
  public static void check(BoundCall call, ObjectInspector[] arguments) throws BindingException {
    for (int i = 0; i < arguments.length; i++) {
      SqlType type = call.site().types().get(i);
      if (arguments[i] instanceof ConstantObjectInspector
          && hasInterval(type)
          && type.parts().isEmpty()
          && ((ConstantObjectInspector) arguments[i]).getWritableConstantValue() == null
          && Spark.isRunning()) {
        throw call.wrongArgument(
            i,
            new ValueException(
                "Spark passes a constant interval as NULL; read it from a column instead"));
      }
      if (arguments[i] instanceof WritableConstantHiveDecimalObjectInspector
          && SparkDecimals.mayBeMislabelled(type)
          && isTooWide((PrimitiveObjectInspector) arguments[i])) {
        throw call.wrongArgument(
            i,
            new ValueException(
                "the constant does not fit decimal(38,18), the only type in which Spark passes one;"
                    + " read it from a column instead"));
      }
    }
  }

  /** Of a constant, precision() and scale() describe the value and not the type. */
  private static boolean isTooWide(PrimitiveObjectInspector literal) {
    return SparkDecimals.exceedsDefault(SqlType.decimal(literal.precision(), literal.scale()));
  }

  private static boolean hasInterval(SqlType type) {
    return type.contains(SqlKind.INTERVAL_DAY_TIME) || type.contains(SqlKind.INTERVAL_YEAR_MONTH);
  }

  /** Whether a result of this type would be damaged if Spark folded the call into a constant. */
  public static boolean damagesFolded(SqlType type) {
    return (SparkDecimals.exceedsDefault(type) || hasInterval(type)) && Spark.isRunning();
  }
}
