package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.column.DecimalColumnReader;
import io.hivefn.runtime.column.LongColumnReader;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.HiveDecimals;
import io.hivefn.runtime.engine.SparkDecimals;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** A decimal. Hive's own classes would silently turn one that does not fit into NULL. */
final class DecimalCodec extends LeafCodec<BigDecimal> {
  private final int precision;
  private final int scale;
  private final RoundingMode rounding;

  DecimalCodec(int precision, int scale, RoundingMode rounding) {
    super(
        SqlKind.DECIMAL,
        Packer.of(
            DecimalCodec::pack,
            in -> new BigDecimal(new BigInteger(in.readBytes()), in.readInt())));
    this.precision = precision;
    this.scale = scale;
    this.rounding = rounding;
  }

  private static void pack(PartialWriter out, BigDecimal decimal) {
    byte[] digits = decimal.unscaledValue().toByteArray();
    out.writeBytes(digits, digits.length);
    out.writeLong(decimal.scale());
  }

  @Override
  ValueReader<BigDecimal> reader(PrimitiveReader source) {
    return raw -> raw instanceof BigDecimal ? (BigDecimal) raw : convert(source, raw);
  }

  private static @Nullable BigDecimal convert(PrimitiveReader reader, Object raw) {
    Object value = reader.parsed(raw, SqlKind.DECIMAL);
    return value == null || value instanceof BigDecimal
        ? (BigDecimal) value
        : BigDecimal.valueOf(((Number) value).longValue());
  }

  static @Nullable BigDecimal read(Object raw, PrimitiveObjectInspector inspector) {
    boolean trustValue = SparkDecimals.mayBeMislabelled(inspector);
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

  @Override
  public ValueWriter<BigDecimal> writer(Scope scope) {
    return ValueWriter.reusing(
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
            TypeInfoFactory.getDecimalTypeInfo(precision, scale)),
        (value, spare) ->
            HiveDecimals.write(
                fit(value),
                spare == null ? new HiveDecimalWritable() : (HiveDecimalWritable) spare));
  }

  @Override
  public ColumnReader<BigDecimal> columnReader(SqlType given, Scope scope) {
    if (given.kind().isWhole()) {
      return new LongColumnReader<>(BigDecimal::valueOf);
    }
    return given.kind() == SqlKind.DECIMAL
        ? new DecimalColumnReader(given.precision)
        : super.columnReader(given, scope);
  }

  @Override
  public ColumnWriter<BigDecimal> columnWriter(Scope scope) {
    return (cells, row, value) -> cells.setDecimal(row, fit(value));
  }

  private BigDecimal fit(BigDecimal value) {
    long wholeDigits = value.signum() == 0 ? 0 : (long) value.precision() - value.scale();
    if (wholeDigits <= precision - scale && value.scale() >= 0 && value.scale() <= scale) {
      return value;
    }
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
