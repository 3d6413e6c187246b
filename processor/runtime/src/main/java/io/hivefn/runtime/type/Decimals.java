package io.hivefn.runtime.type;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.WritableConstantHiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Decimals, which Hive's own classes would silently turn into NULL when they do not fit. */
public final class Decimals {
  private static final int DEFAULT_SCALE = 18;

  private Decimals() {}

  static ValueType<BigDecimal> type(int precision, int scale, RoundingMode rounding) {
    return new PrimitiveType<>(
        SqlKind.DECIMAL,
        Decimals::convert,
        scope -> writer(precision, scale, rounding),
        Packers.DECIMAL);
  }

  private static @Nullable BigDecimal convert(PrimitiveReader reader, Object raw) {
    Object value = reader.parsed(raw, SqlKind.DECIMAL);
    return value == null || value instanceof BigDecimal
        ? (BigDecimal) value
        : BigDecimal.valueOf(((Number) value).longValue());
  }

  static @Nullable BigDecimal read(Object raw, PrimitiveObjectInspector inspector) {
    // Spark labels every decimal (38,18), and such an inspector would drop a wider value.
    boolean trustValue = hasDefaultType(inspector);
    HiveDecimal value;
    if (trustValue && raw instanceof HiveDecimal) {
      value = (HiveDecimal) raw;
    } else if (trustValue && raw instanceof HiveDecimalWritable) {
      value = ((HiveDecimalWritable) raw).getHiveDecimal();
    } else {
      value = (HiveDecimal) inspector.getPrimitiveJavaObject(raw);
    }
    return value == null ? null : value.bigDecimalValue();
  }

  private static boolean hasDefaultType(PrimitiveObjectInspector inspector) {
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
      if (tooWide && hasDefaultType(literal)) {
        throw new ValueException(
            "the constant does not fit decimal(38,18), the only type in which Spark passes one;"
                + " read it from a column instead");
      }
    }
  }

  private static ValueWriter<BigDecimal> writer(int precision, int scale, RoundingMode rounding) {
    return new ValueWriter<>(
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
            TypeInfoFactory.getDecimalTypeInfo(precision, scale)),
        value ->
            new HiveDecimalWritable(HiveDecimal.create(fit(value, precision, scale, rounding))));
  }

  private static BigDecimal fit(BigDecimal value, int precision, int scale, RoundingMode rounding) {
    long wholeDigits = value.signum() == 0 ? 0 : (long) value.precision() - value.scale();
    boolean exact = rounding == RoundingMode.UNNECESSARY;
    // Both ends are settled before rescaling, which for 1E+999999999 would fill the heap.
    if (wholeDigits <= precision - scale
        && !(exact && value.stripTrailingZeros().scale() > scale)) {
      BigDecimal fitted = wholeDigits < -scale ? BigDecimal.ZERO : value.setScale(scale, rounding);
      if (fitted.precision() <= precision) {
        return fitted;
      }
    }
    throw new ValueException("the value does not fit decimal(" + precision + "," + scale + ")");
  }
}
