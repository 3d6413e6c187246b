package io.hivefn.runtime.scalar;

import io.hivefn.runtime.engine.HiveVersion;
import io.hivefn.runtime.type.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Calls that Hive's VectorUDFAdaptor gets wrong, whichever function it wraps. */
final class AdaptorFaults {
  private AdaptorFaults() {}

  static boolean affect(ObjectInspector[] arguments, boolean deterministic) {
    boolean afterColumn = false;
    for (ObjectInspector argument : arguments) {
      SqlType type = SqlType.of(argument);
      if (argument instanceof ConstantObjectInspector) {
        // It passes constants through a decimal(38,18).
        if (type.exceedsDefaultDecimal()) {
          return true;
        }
        // It repeats results, and for a NULL constant Hive 3 goes to it without asking RowModeOnly.
        if (!deterministic
            && ((ConstantObjectInspector) argument).getWritableConstantValue() == null) {
          return true;
        }
      } else {
        // Hive 4 puts a computed short decimal in the place of a column that comes before it.
        if (afterColumn && type.isShortDecimal() && HiveVersion.IS_4) {
          return true;
        }
        afterColumn = true;
      }
    }
    return false;
  }
}
