package io.hivefn.runtime.sql;

import io.hivefn.runtime.common.ValueException;
import java.util.Arrays;
import java.util.Locale;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.jspecify.annotations.Nullable;

/** The kinds of SQL type. Numbers are listed from the narrowest to the widest. */
public enum SqlKind {
  VOID("VOID"),
  BOOLEAN("BOOLEAN"),
  TINYINT("BYTE"),
  SMALLINT("SHORT"),
  INT("INT"),
  BIGINT("LONG"),
  DECIMAL("DECIMAL"),
  FLOAT("FLOAT"),
  DOUBLE("DOUBLE"),
  STRING("STRING"),
  BINARY("BINARY"),
  DATE("DATE"),
  TIMESTAMP("TIMESTAMP"),
  TIMESTAMP_WITH_LOCAL_TIME_ZONE("TIMESTAMPLOCALTZ"),
  INTERVAL_DAY_TIME("INTERVAL_DAY_TIME"),
  INTERVAL_YEAR_MONTH("INTERVAL_YEAR_MONTH"),
  ARRAY(""),
  MAP(""),
  STRUCT(""),
  /** Unions, which no Java type stands for. */
  OTHER("");

  private final boolean primitive;

  /** Null if it is not primitive, or if this Hive is older than the type. */
  private final @Nullable PrimitiveCategory category;

  SqlKind(String categoryName) {
    primitive = !categoryName.isEmpty();
    category =
        Arrays.stream(PrimitiveCategory.values())
            .filter(each -> each.name().equals(categoryName))
            .findFirst()
            .orElse(null);
  }

  public static SqlKind of(PrimitiveCategory category) {
    if (category == PrimitiveCategory.CHAR || category == PrimitiveCategory.VARCHAR) {
      return STRING;
    }
    for (SqlKind kind : values()) {
      if (kind.category == category) {
        return kind;
      }
    }
    return OTHER;
  }

  /** Whether this engine has no such type. */
  public boolean isMissing() {
    return primitive && category == null;
  }

  /** The stock inspector of this primitive kind's Writable form. */
  public PrimitiveObjectInspector inspector() {
    if (category == null) {
      throw new ValueException("this engine has no type " + this);
    }
    return PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(category);
  }

  public boolean isNumber() {
    return compareTo(TINYINT) >= 0 && compareTo(DOUBLE) <= 0;
  }

  public boolean isWhole() {
    return isNumber() && compareTo(BIGINT) <= 0;
  }

  private boolean isTemporal() {
    return this == DATE || this == TIMESTAMP;
  }

  /** How far the implicit conversion to a primitive kind is, or {@link Distance#REFUSED}. */
  public int distanceTo(SqlKind wanted) {
    if (this == wanted || this == VOID) {
      return 0;
    }
    if ((isNumber() && wanted.isNumber()) || (isTemporal() && wanted.isTemporal())) {
      int steps = wanted.compareTo(this);
      return steps > 0 ? steps * Distance.WIDENING_STEP : Distance.REFUSED;
    }
    if (wanted == STRING && (isNumber() || isTemporal())) {
      return Distance.CHANGE_OF_FAMILY;
    }
    if (this == STRING && (wanted == DOUBLE || wanted.isTemporal())) {
      // A timestamp keeps all that the text says; a date may not.
      return Distance.CHANGE_OF_FAMILY + (wanted == TIMESTAMP ? 0 : Distance.SMALL_LOSS);
    }
    return Distance.REFUSED;
  }

  /** Whether it feeds the wanted kind in a lenient function, and in no other. */
  public boolean feedsOnlyLeniently(SqlKind wanted) {
    return wanted.isNumber()
        && (isNumber() || this == STRING)
        && distanceTo(wanted) == Distance.REFUSED;
  }

  @Override
  public String toString() {
    String name = name().toLowerCase(Locale.ROOT);
    return this == TIMESTAMP_WITH_LOCAL_TIME_ZONE ? name.replace('_', ' ') : name;
  }
}
