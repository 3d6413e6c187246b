package io.hivefn.runtime.sql;

import java.util.Locale;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** The kinds of SQL type. Numbers are listed from the narrowest to the widest. */
public enum SqlKind {
  VOID(PrimitiveCategory.VOID),
  BOOLEAN(PrimitiveCategory.BOOLEAN),
  TINYINT(PrimitiveCategory.BYTE),
  SMALLINT(PrimitiveCategory.SHORT),
  INT(PrimitiveCategory.INT),
  BIGINT(PrimitiveCategory.LONG),
  DECIMAL(PrimitiveCategory.DECIMAL),
  FLOAT(PrimitiveCategory.FLOAT),
  DOUBLE(PrimitiveCategory.DOUBLE),
  STRING(PrimitiveCategory.STRING),
  BINARY(PrimitiveCategory.BINARY),
  DATE(PrimitiveCategory.DATE),
  TIMESTAMP(PrimitiveCategory.TIMESTAMP),
  ARRAY(PrimitiveCategory.UNKNOWN),
  MAP(PrimitiveCategory.UNKNOWN),
  STRUCT(PrimitiveCategory.UNKNOWN),
  /** Intervals, unions and the like, which no Java type stands for. */
  OTHER(PrimitiveCategory.UNKNOWN);

  /** The distance to a type that a value cannot feed. */
  public static final int REFUSED = -1;

  private static final int WIDENING_STEP = 2;
  private static final int CHANGE_OF_FAMILY = 20;

  private final PrimitiveCategory category;

  SqlKind(PrimitiveCategory category) {
    this.category = category;
  }

  public static SqlKind of(PrimitiveCategory category) {
    if (category == PrimitiveCategory.CHAR || category == PrimitiveCategory.VARCHAR) {
      return STRING;
    }
    for (SqlKind kind : values()) {
      if (kind.category == category && category != PrimitiveCategory.UNKNOWN) {
        return kind;
      }
    }
    return OTHER;
  }

  /** The stock inspector of this primitive kind's Writable form. */
  public PrimitiveObjectInspector inspector() {
    return PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(category);
  }

  boolean isNumber() {
    return compareTo(TINYINT) >= 0 && compareTo(DOUBLE) <= 0;
  }

  private boolean isTemporal() {
    return this == DATE || this == TIMESTAMP;
  }

  /** How far the implicit conversion to a primitive kind is, or {@link #REFUSED}. */
  public int distanceTo(SqlKind wanted) {
    if (this == wanted || this == VOID) {
      return 0;
    }
    if ((isNumber() && wanted.isNumber()) || (isTemporal() && wanted.isTemporal())) {
      int steps = wanted.compareTo(this);
      return steps > 0 ? steps * WIDENING_STEP : REFUSED;
    }
    if (wanted == STRING && (isNumber() || isTemporal())) {
      return CHANGE_OF_FAMILY;
    }
    if (this == STRING && (wanted == DOUBLE || wanted.isTemporal())) {
      // A timestamp keeps all that the text says; a date may not.
      return wanted == TIMESTAMP ? CHANGE_OF_FAMILY : CHANGE_OF_FAMILY + 1;
    }
    return REFUSED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
