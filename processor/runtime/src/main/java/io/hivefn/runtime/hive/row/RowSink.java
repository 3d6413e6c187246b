package io.hivefn.runtime.hive.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Makes Writables, and plain lists and maps of them, since Hive may fold a result into a plan. */
public final class RowSink extends Sink {
  private final SqlType type;
  private final SqlKind kind;
  private final ZoneId zoneOfInstants;
  private final Temporals temporals;
  private final RowSink[] parts;

  /** An array's elements, or a struct's fields, of which this sink fills the one at the offset. */
  private List<@Nullable Object> slots = nulls(1);

  private int offset;

  /** The zones are those in which the query sees a timestamp's clock, and an instant. */
  public RowSink(SqlType type, ZoneId zone, ZoneId zoneOfInstants) {
    this.type = type;
    this.zoneOfInstants = zoneOfInstants;
    kind = type.kind();
    temporals = Temporals.in(zone);
    parts =
        type.parts().stream()
            .map(part -> new RowSink(part, zone, zoneOfInstants))
            .toArray(RowSink[]::new);
    for (int i = 0; kind == SqlKind.STRUCT && i < parts.length; i++) {
      parts[i].offset = i;
    }
  }

  private static List<@Nullable Object> nulls(int size) {
    return new ArrayList<>(Collections.nCopies(size, null));
  }

  public ObjectInspector inspector() {
    return Inspectors.of(type, zoneOfInstants);
  }

  /** What was written to position 0. */
  public @Nullable Object value() {
    return slots.get(0);
  }

  private void put(int at, @Nullable Object value) {
    slots.set(offset + at, value);
  }

  @Override
  public void setNull(int at) {
    put(at, null);
  }

  @Override
  public boolean isNull(int at) {
    return slots.get(offset + at) == null;
  }

  @Override
  public void setLong(int at, long value) {
    put(at, integerOf(value));
  }

  private Object integerOf(long value) {
    switch (kind) {
      case BOOLEAN:
        return new BooleanWritable(value != 0);
      case TINYINT:
        return new ByteWritable((byte) value);
      case SMALLINT:
        return new ShortWritable((short) value);
      case INT:
        return new IntWritable((int) value);
      default:
        return new LongWritable(value);
    }
  }

  @Override
  public void setDouble(int at, double value) {
    put(at, kind == SqlKind.FLOAT ? new FloatWritable((float) value) : new DoubleWritable(value));
  }

  @Override
  public void setValue(int at, Object value) {
    put(at, writableOf(value));
  }

  private Object writableOf(Object value) {
    switch (kind) {
      case DECIMAL:
        return HiveDecimals.write((BigDecimal) value, new HiveDecimalWritable());
      case DATE:
        return temporals.writeDate((LocalDate) value);
      case TIMESTAMP:
        return temporals.writeTime(value);
      case INTERVAL_DAY_TIME:
        return HiveIntervals.writeDuration((Duration) value);
      case INTERVAL_YEAR_MONTH:
        return HiveIntervals.writePeriod((Period) value);
      default:
        return HiveInstants.write((Instant) value, zoneOfInstants);
    }
  }

  @Override
  public void copyBytes(int at, byte[] bytes, int length) {
    if (kind == SqlKind.BINARY) {
      // Some of Hive's code takes the whole buffer, so it must be as long as the value.
      put(at, new BytesWritable(Arrays.copyOf(bytes, length)));
    } else if (type.precision() == 0) {
      Text text = new Text();
      text.set(bytes, 0, length);
      put(at, text);
    } else {
      String text = new String(bytes, 0, length, UTF_8);
      put(
          at,
          type.isChar()
              ? new HiveCharWritable(new HiveChar(text, type.precision()))
              : new HiveVarcharWritable(new HiveVarchar(text, type.precision())));
    }
  }

  @Override
  public int open(int at, int size) {
    List<@Nullable Object> list = nulls(size);
    put(at, list);
    for (RowSink part : parts) {
      part.slots = kind == SqlKind.MAP ? nulls(size) : list;
    }
    return 0;
  }

  @Override
  public Sink part(int index) {
    return parts[index];
  }

  @Override
  public boolean closeMap(int at) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < parts[0].slots.size(); i++) {
      map.put(parts[0].slots.get(i), parts[1].slots.get(i));
    }
    put(at, map);
    return map.size() == parts[0].slots.size();
  }
}
