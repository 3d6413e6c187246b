package io.hivefn.runtime.codec;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.engine.SparkDecimals;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.math.BigDecimal;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A decimal result with the precision and scale of an argument. */
final class DecimalLikeCodec extends ForwardingCodec<BigDecimal, BigDecimal> {
  private final int index;
  private final boolean varargs;

  DecimalLikeCodec(int index, boolean varargs) {
    super(Codecs.DECIMAL);
    this.index = index;
    this.varargs = varargs;
  }

  @Override
  public ValueWriter<BigDecimal> writer(Scope scope) {
    return sized(scope).writer(scope);
  }

  @Override
  public ColumnWriter<BigDecimal> columnWriter(Scope scope) {
    return sized(scope).columnWriter(scope);
  }

  private Codec<BigDecimal> sized(Scope scope) {
    List<SqlType> all = scope.arguments();
    SqlType type = SqlType.of(SqlKind.VOID);
    for (SqlType argument :
        all.subList(Math.min(index, all.size()), varargs ? all.size() : index + 1)) {
      if (argument.contains(SqlKind.DECIMAL) && SparkDecimals.areUnlabelled()) {
        throw new ValueException(
            "it takes an argument's precision and scale, which this Spark does not tell a function");
      }
      type =
          argument.contains(SqlKind.VOID)
              ? type
              : requireNonNull(type.widenedBy(argument.asDecimal()));
    }
    type = type.asDecimal();
    return Codecs.decimal(type.precision, type.scale);
  }

  @Override
  public ValueReader<BigDecimal> reader(ObjectInspector inspector, Scope scope) {
    return underlying.reader(inspector, scope);
  }

  @Override
  public Packer<BigDecimal> packer(Scope scope, String place) {
    return underlying.packer(scope, place);
  }
}
