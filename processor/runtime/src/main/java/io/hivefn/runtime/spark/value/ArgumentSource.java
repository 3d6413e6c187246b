package io.hivefn.runtime.spark.value;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** One argument of the current row. Generated code sets it through the JDK's interfaces. */
public final class ArgumentSource extends SparkSource
    implements LongConsumer, DoubleConsumer, Consumer<@Nullable Object> {
  private final boolean isPrimitive;
  private final boolean isFloating;
  private boolean isNull;
  private long whole;
  private double floating;
  private @Nullable Object object;
  private @Nullable Supplier<@Nullable Object> deferred;

  public ArgumentSource(DataType type, ZoneId zone, boolean isConstant) {
    super(type, zone);
    isPrimitive = SparkTypes.isPrimitive(kind);
    isFloating = SparkTypes.isFloating(kind);
    repeatId = isConstant ? 1 : 0;
  }

  @Override
  public void accept(long value) {
    isNull = false;
    whole = value;
  }

  @Override
  public void accept(double value) {
    isNull = false;
    floating = value;
  }

  /** What {@code Expression.eval} gives. */
  @Override
  public void accept(@Nullable Object value) {
    isNull = value == null;
    if (!isPrimitive || value == null) {
      object = value;
    } else if (isFloating) {
      floating = ((Number) value).doubleValue();
    } else {
      whole = value instanceof Boolean ? ((Boolean) value ? 1 : 0) : ((Number) value).longValue();
    }
  }

  /** Has it evaluated each time that the method asks. */
  public void defer(Supplier<@Nullable Object> evaluation) {
    deferred = evaluation;
  }

  @Override
  public boolean isNull(int at) {
    if (deferred != null) {
      accept(deferred.get());
    }
    return isNull;
  }

  @Override
  public long getLong(int at) {
    return whole;
  }

  @Override
  public double getDouble(int at) {
    return isFloating ? floating : (double) whole;
  }

  @Override
  Object objectAt(int at) {
    return requireNonNull(object);
  }
}
