package io.hivefn.runtime.spark.value;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.EpochDays;
import io.hivefn.runtime.core.sql.Numbers;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Catalyst's values of one type. A subclass says where they are. */
abstract class SparkSource extends Source {
  private static final long MICROS_PER_SECOND = 1_000_000;

  final SqlKind kind;
  private final SqlType type;
  private final PartSource[] parts;

  /** Null for times without a zone. */
  private final @Nullable ZoneRules zone;

  private int size;

  SparkSource(DataType given, ZoneId sessionZone) {
    type = SparkTypes.typeOf(given);
    kind = type.kind();
    zone = type.toString().equals(SqlType.WALL_CLOCK) ? null : sessionZone.getRules();
    List<DataType> types = SparkTypes.partsOf(given).collect(toList());
    parts = new PartSource[types.size()];
    Arrays.setAll(
        parts, i -> new PartSource(types.get(i), sessionZone, kind == SqlKind.STRUCT ? i : 0));
  }

  /** A value that is none of Java's primitives. */
  abstract Object objectAt(int at);

  @Override
  public final Object getValue(int at) {
    switch (kind) {
      case DECIMAL:
        return decimalOf((Decimal) objectAt(at));
      case DATE:
        return EpochDays.toDate(getLong(at));
      case TIMESTAMP:
        return timeOf(getLong(at));
      case INTERVAL_DAY_TIME:
        return Duration.of(getLong(at), ChronoUnit.MICROS);
      case INTERVAL_YEAR_MONTH:
        return Period.ofMonths((int) getLong(at)).normalized();
      default:
        return boxed(kind, at);
    }
  }

  /** Without trailing zeros, as on Hive. */
  private BigDecimal decimalOf(Decimal decimal) {
    if (type.precision() <= Numbers.LONG_DIGITS && decimal.scale() >= 0) {
      return Numbers.withoutZeros(decimal.toUnscaledLong(), decimal.scale());
    }
    BigDecimal bare = decimal.toJavaBigDecimal().stripTrailingZeros();
    return bare.scale() < 0 ? bare.setScale(0) : bare;
  }

  private Object timeOf(long micros) {
    long second = Math.floorDiv(micros, MICROS_PER_SECOND);
    int nanos = (int) (micros - second * MICROS_PER_SECOND) * 1000;
    if (zone == null) {
      return EpochDays.toTime(second, nanos);
    }
    ZoneOffset offset = zone.getOffset(Instant.ofEpochSecond(second));
    return EpochDays.toTime(second + offset.getTotalSeconds(), nanos).atOffset(offset);
  }

  @Override
  public final <T> @Nullable T getBytes(int at, BytesForm<T> form) {
    Object value = objectAt(at);
    if (value instanceof byte[]) {
      return form.convert((byte[]) value, 0, ((byte[]) value).length);
    }
    UTF8String text = (UTF8String) value;
    Object base = text.getBaseObject();
    return base instanceof byte[]
        ? form.convert(
            (byte[]) base,
            (int) (text.getBaseOffset() - Platform.BYTE_ARRAY_OFFSET),
            text.numBytes())
        : form.convert(text.getBytes(), 0, text.numBytes());
  }

  @Override
  public final int open(int at) {
    Object value = objectAt(at);
    if (kind == SqlKind.ARRAY) {
      parts[0].holder = (ArrayData) value;
      size = ((ArrayData) value).numElements();
    } else if (kind == SqlKind.MAP) {
      parts[0].holder = ((MapData) value).keyArray();
      parts[1].holder = ((MapData) value).valueArray();
      size = ((MapData) value).numElements();
    } else {
      for (PartSource field : parts) {
        field.holder = (InternalRow) value;
      }
    }
    return 0;
  }

  @Override
  public final int size(int at) {
    return size;
  }

  @Override
  public final Source part(int index) {
    return parts[index];
  }
}
