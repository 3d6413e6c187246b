package io.hivefn.runtime.core.mapping;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.DecimalCodec;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** A decimal result with the precision and scale of an argument. */
final class DecimalLikeCodec extends DecimalCodec {
  private final int index;
  private final boolean varargs;

  DecimalLikeCodec(int index, boolean varargs) {
    super(SqlType.MAX_PRECISION, 0, RoundingMode.UNNECESSARY);
    this.index = index;
    this.varargs = varargs;
  }

  @Override
  public ValueWriter<BigDecimal> writer(CallContext context) {
    List<SqlType> all = context.arguments();
    SqlType type = SqlType.of(SqlKind.VOID);
    for (SqlType argument :
        all.subList(Math.min(index, all.size()), varargs ? all.size() : index + 1)) {
      if (argument.contains(SqlKind.DECIMAL) && !context.host().tellsDecimalTypes()) {
        throw new ValueException(
            "it takes an argument's precision and scale, which this Spark does not tell a function");
      }
      type =
          argument.contains(SqlKind.VOID)
              ? type
              : requireNonNull(type.widenedBy(argument.asDecimal()));
    }
    type = type.asDecimal();
    return Codecs.decimal(type.precision(), type.scale()).writer(context);
  }
}
