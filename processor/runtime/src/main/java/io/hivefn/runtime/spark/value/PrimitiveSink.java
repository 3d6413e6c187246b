package io.hivefn.runtime.spark.value;

import io.hivefn.runtime.core.sql.SqlType;
import java.time.ZoneId;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;

/** A result that generated code takes without a box. As a boolean, it is whether that is NULL. */
final class PrimitiveSink extends SparkSink
    implements BooleanSupplier, LongSupplier, DoubleSupplier {
  private boolean isNull;
  private long whole;
  private double floating;

  PrimitiveSink(SqlType type, ZoneId zone) {
    super(type, zone);
  }

  @Override
  public void setNull(int at) {
    isNull = true;
  }

  @Override
  public boolean isNull(int at) {
    return isNull;
  }

  @Override
  public void setLong(int at, long value) {
    isNull = false;
    whole = value;
  }

  @Override
  public void setDouble(int at, double value) {
    isNull = false;
    floating = value;
  }

  @Override
  public boolean getAsBoolean() {
    return isNull;
  }

  @Override
  public long getAsLong() {
    return whole;
  }

  @Override
  public double getAsDouble() {
    return floating;
  }
}
