package io.hivefn.runtime.spark.value;

import static java.util.stream.Collectors.toSet;

import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.sql.EpochDays;
import io.hivefn.runtime.core.sql.Numbers;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Makes Catalyst's values, new ones for each result. */
public class SparkSink extends Sink implements Supplier<@Nullable Object> {
  /** Up to so many keys, all pairs are compared, which is quicker than a set. */
  private static final int FEW_KEYS = 12;

  private final SqlType type;
  final SqlKind kind;
  private final ZoneId zone;
  private final SparkSink[] parts;

  /** An array's elements, or a struct's fields, of which this sink fills the one at the offset. */
  private @Nullable Object[] slots = new Object[1];

  private int offset;

  public SparkSink(SqlType type, ZoneId sessionZone) {
    this.type = type;
    kind = type.kind();
    zone = type.toString().equals(SqlType.WALL_CLOCK) ? ZoneOffset.UTC : sessionZone;
    parts =
        type.parts().stream()
            .map(part -> new SparkSink(part, sessionZone))
            .toArray(SparkSink[]::new);
    for (int i = 0; kind == SqlKind.STRUCT && i < parts.length; i++) {
      parts[i].offset = i;
    }
  }

  /** One whose result is used before the next is written. */
  public static SparkSink forGeneratedCode(SqlType type, ZoneId zone) {
    if (type.kind() == SqlKind.STRUCT) {
      return new StructSink(type, zone);
    }
    if (!type.parts().isEmpty()) {
      return new CollectionSink(type, zone);
    }
    return SparkTypes.isPrimitive(type.kind())
        ? new PrimitiveSink(type, zone)
        : new SparkSink(type, zone);
  }

  /** What was written to position 0. */
  @Override
  public final @Nullable Object get() {
    return slots[0];
  }

  void put(int at, @Nullable Object value) {
    slots[offset + at] = value;
  }

  @Override
  public void setNull(int at) {
    put(at, null);
  }

  @Override
  public boolean isNull(int at) {
    return slots[offset + at] == null;
  }

  @Override
  public void setLong(int at, long value) {
    put(at, kind == SqlKind.BIGINT ? (Object) value : boxOf(value));
  }

  private Object boxOf(long value) {
    switch (kind) {
      case BOOLEAN:
        return value != 0;
      case TINYINT:
        return (byte) value;
      case SMALLINT:
        return (short) value;
      case INT:
      case DATE:
      case INTERVAL_YEAR_MONTH:
        return (int) value;
      default:
        return value;
    }
  }

  @Override
  public void setDouble(int at, double value) {
    put(at, kind == SqlKind.FLOAT ? (Object) (float) value : (Object) value);
  }

  @Override
  public final void setValue(int at, Object value) {
    if (kind == SqlKind.DECIMAL) {
      put(at, decimalOf((BigDecimal) value));
    } else if (kind == SqlKind.DATE) {
      setLong(at, EpochDays.of((LocalDate) value));
    } else if (kind == SqlKind.INTERVAL_YEAR_MONTH) {
      setLong(at, ((Period) value).toTotalMonths());
    } else if (kind == SqlKind.INTERVAL_DAY_TIME) {
      setLong(at, microsOf((Duration) value));
    } else {
      OffsetDateTime moment = TimeCodecs.momentOf(value, zone);
      setLong(at, moment.toEpochSecond() * 1_000_000 + moment.getNano() / 1000);
    }
  }

  private Decimal decimalOf(BigDecimal value) {
    int scale = type.scale();
    return type.precision() <= Numbers.LONG_DIGITS
        ? Decimal.createUnsafe(value.movePointRight(scale).longValue(), type.precision(), scale)
        : Decimal.apply(value, type.precision(), scale);
  }

  private static long microsOf(Duration duration) {
    try {
      return Math.addExact(
          Math.multiplyExact(duration.getSeconds(), 1_000_000L), duration.getNano() / 1000L);
    } catch (ArithmeticException e) {
      throw new ValueException("the Duration is too long for an interval");
    }
  }

  @Override
  public final void copyBytes(int at, byte[] bytes, int length) {
    setBytes(at, Arrays.copyOf(bytes, length));
  }

  @Override
  public final void setBytes(int at, byte[] bytes) {
    put(at, kind == SqlKind.BINARY ? bytes : textOf(bytes));
  }

  /** Spark has no char in a query, and pads one as it does a table's. */
  private UTF8String textOf(byte[] utf8) {
    UTF8String text = UTF8String.fromBytes(utf8);
    return type.isChar() ? text.rpad(type.precision(), UTF8String.blankString(1)) : text;
  }

  @Override
  public int open(int at, int size) {
    Object[] values = new Object[size];
    for (SparkSink part : parts) {
      part.slots = values;
    }
    if (kind == SqlKind.MAP) {
      parts[1].slots = new Object[size];
      put(
          at,
          new ArrayBasedMapData(
              new GenericArrayData(values), new GenericArrayData(parts[1].slots)));
    } else {
      put(
          at,
          kind == SqlKind.ARRAY ? new GenericArrayData(values) : new GenericInternalRow(values));
    }
    return 0;
  }

  @Override
  public Sink part(int index) {
    return parts[index];
  }

  @Override
  public final boolean closeMap(int at) {
    @Nullable Object[] keys = parts[0].slots;
    if (keys.length > FEW_KEYS) {
      return Arrays.stream(keys)
              .map(key -> key instanceof byte[] ? ByteBuffer.wrap((byte[]) key) : key)
              .collect(toSet())
              .size()
          == keys.length;
    }
    for (int i = 1; i < keys.length; i++) {
      for (int earlier = 0; earlier < i; earlier++) {
        if (Objects.deepEquals(keys[i], keys[earlier])) {
          return false;
        }
      }
    }
    return true;
  }
}
