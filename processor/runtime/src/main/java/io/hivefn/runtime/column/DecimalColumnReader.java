package io.hivefn.runtime.column;

import io.hivefn.runtime.engine.HiveDecimals;
import java.math.BigDecimal;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.Decimal64ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.jspecify.annotations.Nullable;

/** Reads decimals, from either of the two kinds of vector that hold them. */
public final class DecimalColumnReader extends ColumnReader<BigDecimal> {
  private final boolean fitsLong;
  private HiveDecimalWritable @Nullable [] decimals;
  private long[] unscaled = {};
  private int scale;

  public DecimalColumnReader(int precision) {
    fitsLong = HiveDecimals.fitsLong(precision);
  }

  @Override
  protected void setVector(ColumnVector vector) {
    if (vector instanceof DecimalColumnVector) {
      decimals = ((DecimalColumnVector) vector).vector;
    } else {
      decimals = null;
      unscaled = ((Decimal64ColumnVector) vector).vector;
      scale = ((Decimal64ColumnVector) vector).scale;
    }
  }

  @Override
  public BigDecimal get(int row) {
    int index = repeating ? 0 : row;
    if (decimals != null) {
      return HiveDecimals.read(decimals[index]);
    }
    // Without trailing zeros, as in row mode.
    long digits = unscaled[index];
    int places = scale;
    for (; places > 0 && digits % 10 == 0; places--) {
      digits /= 10;
    }
    return HiveDecimals.of(digits, places);
  }

  @Override
  public boolean isPlain() {
    return fitsLong;
  }
}
