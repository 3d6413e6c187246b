package io.hivefn.runtime.core.codec;

import io.hivefn.runtime.core.partial.Packer;
import io.hivefn.runtime.core.partial.PartialWriter;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** A decimal. An engine would silently turn one that does not fit into NULL. */
public class DecimalCodec extends LeafCodec<BigDecimal> {
  private final int precision;
  private final int scale;
  private final RoundingMode rounding;

  public DecimalCodec(int precision, int scale, RoundingMode rounding) {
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
  public boolean needsOnlyCast(SqlType given) {
    return given.kind() == SqlKind.DECIMAL;
  }

  @Override
  public ValueReader<BigDecimal> reader(SqlType given, CallContext context) {
    if (needsOnlyCast(given)) {
      return (source, at) -> (BigDecimal) source.getValue(at);
    }
    return given.kind().isWhole()
        ? (source, at) -> BigDecimal.valueOf(source.getLong(at))
        : numbers(given).then(BigDecimal.class::cast);
  }

  @Override
  public ValueWriter<BigDecimal> writer(CallContext context) {
    return new ValueWriter<>(
        SqlType.decimal(precision, scale), (sink, at, value) -> sink.setValue(at, fit(value)));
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
