package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.engine.HiveClasses;
import io.hivefn.runtime.hive.engine.Spark;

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

  public static boolean mayBeMislabelled(SqlType decimal) {
    return decimal.precision() == SqlType.MAX_PRECISION && decimal.scale() == DEFAULT_SCALE;
  }

  /** Whether some values of a type do not fit decimal(38,18), which is Hive's default too. */
  static boolean exceedsDefault(SqlType type) {
    return type.kind() == SqlKind.DECIMAL
        && (type.precision() - type.scale() > SqlType.MAX_PRECISION - DEFAULT_SCALE
            || type.scale() > DEFAULT_SCALE);
  }
}
