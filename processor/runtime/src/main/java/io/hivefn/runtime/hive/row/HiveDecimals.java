package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.core.sql.Numbers;
import io.hivefn.runtime.hive.fault.Quirk;
import java.math.BigDecimal;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;

/**
 * Hive's decimals to and from BigDecimal. Up to 18 digits they go as a long, without a BigInteger,
 * with which a query that adds two decimals takes a seventh longer.
 */
public final class HiveDecimals {
  private static final boolean HAS_LONG_FORM = !Quirk.NO_DECIMAL_64.isPresent();

  private HiveDecimals() {}

  /**
   * Whether the value is known to be of the type as it is, so that an inspector would not change
   * it.
   */
  static boolean isWithin(HiveDecimalWritable value, int precision, int scale) {
    return HAS_LONG_FORM
        && value.isSet()
        && value.scale() <= scale
        && value.precision() - value.scale() <= precision - scale;
  }

  private static boolean fitsLong(int precision) {
    return HAS_LONG_FORM && precision <= Numbers.LONG_DIGITS;
  }

  public static BigDecimal read(HiveDecimalWritable value) {
    return fitsLong(value.precision())
        ? Numbers.withoutZeros(value.serialize64(value.scale()), value.scale())
        : value.getHiveDecimal().bigDecimalValue();
  }

  /** The value's scale must not be negative. */
  public static HiveDecimalWritable write(BigDecimal value, HiveDecimalWritable target) {
    if (fitsLong(value.precision()) && value.scale() <= Numbers.LONG_DIGITS) {
      target.deserialize64(value.scaleByPowerOfTen(value.scale()).longValue(), value.scale());
    } else {
      target.set(HiveDecimal.create(value));
    }
    return target;
  }
}
