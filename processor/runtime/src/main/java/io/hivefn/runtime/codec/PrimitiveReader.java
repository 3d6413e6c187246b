package io.hivefn.runtime.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.engine.HiveDecimals;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveBaseCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Reads one primitive column, with the implicit conversions.
 *
 * <p>It goes by each value's own class before it asks the inspector: Spark calls one instance of a
 * function with Writables and Java objects alike, whichever inspector it gave last, and Parquet
 * gives an IntWritable for a tinyint.
 */
public final class PrimitiveReader {
  private final PrimitiveObjectInspector inspector;
  private final SqlKind kind;

  /** False for char and varchar, whose inspectors trim and cut the stored text. */
  private final boolean plainString;

  private final boolean padded;
  private final int precision;
  private final int scale;
  private final Temporals temporals;

  public PrimitiveReader(ObjectInspector inspector, Scope scope) {
    this.temporals = scope.temporals();
    this.inspector = (PrimitiveObjectInspector) inspector;
    this.kind = SqlKind.of(this.inspector.getPrimitiveCategory());
    this.precision = SqlType.of(inspector).precision;
    this.scale = SqlType.of(inspector).scale;
    this.plainString = this.inspector.getPrimitiveCategory() == PrimitiveCategory.STRING;
    this.padded = this.inspector.getPrimitiveCategory() == PrimitiveCategory.CHAR;
  }

  public SqlKind kind() {
    return kind;
  }

  public boolean asBoolean(Object raw) {
    if (raw instanceof BooleanWritable) {
      return ((BooleanWritable) raw).get();
    }
    return raw instanceof Boolean ? (Boolean) raw : ((BooleanObjectInspector) inspector).get(raw);
  }

  public long asLong(Object raw) {
    if (raw instanceof LongWritable) {
      return ((LongWritable) raw).get();
    }
    if (raw instanceof IntWritable) {
      return ((IntWritable) raw).get();
    }
    if (raw instanceof Number) {
      return ((Number) raw).longValue();
    }
    if (raw instanceof ShortWritable) {
      return ((ShortWritable) raw).get();
    }
    return raw instanceof ByteWritable
        ? ((ByteWritable) raw).get()
        : PrimitiveObjectInspectorUtils.getLong(raw, inspector);
  }

  /** Reads a number; text must have been through {@link #parsed} first. */
  public double asDouble(Object raw) {
    if (raw instanceof DoubleWritable) {
      return ((DoubleWritable) raw).get();
    }
    if (kind == SqlKind.INT || kind == SqlKind.BIGINT) {
      return (double) asLong(raw);
    }
    return kind == SqlKind.FLOAT ? asFloat(raw) : asNumber(raw).doubleValue();
  }

  public float asFloat(Object raw) {
    return raw instanceof FloatWritable ? ((FloatWritable) raw).get() : asNumber(raw).floatValue();
  }

  private Number asNumber(Object raw) {
    return (Number) requireNonNull(raw instanceof Number ? raw : asJava(raw));
  }

  @Nullable String asString(Object raw) {
    if (plainString && raw instanceof Text) {
      return decode((Text) raw);
    }
    Object value = asJava(raw);
    return value == null ? null : format(value);
  }

  /** Copies the value's UTF-8 form into the target, without decoding where it can. */
  Text asText(Object raw, Text target) {
    Text source = bytesOf(raw);
    if (source == null) {
      target.set(requireNonNull(asString(raw)).getBytes(UTF_8));
      return target;
    }
    int length = source.getLength();
    while (padded && length > 0 && source.getBytes()[length - 1] == ' ') {
      length--;
    }
    target.set(source.getBytes(), 0, length);
    return target;
  }

  /** The stored bytes of a string, char or varchar; null if the value is not held as bytes. */
  private @Nullable Text bytesOf(Object raw) {
    if (kind != SqlKind.STRING || raw instanceof String || isJava(raw)) {
      return null;
    }
    Object writable =
        plainString && raw instanceof Text ? raw : inspector.getPrimitiveWritableObject(raw);
    return writable instanceof HiveBaseCharWritable
        ? ((HiveBaseCharWritable) writable).getTextValue()
        : (Text) writable;
  }

  /** A timestamp with its offset, which tells the two times of a repeated hour apart. */
  @Nullable OffsetDateTime asMoment(Object raw) {
    if (raw instanceof Instant) {
      return ((Instant) raw).atOffset(ZoneOffset.UTC);
    }
    if (kind == SqlKind.TIMESTAMP && !(raw instanceof LocalDateTime)) {
      return temporals.readMoment(raw, inspector);
    }
    LocalDateTime time = asTimestamp(raw);
    return time == null ? null : temporals.momentOf(time);
  }

  @Nullable LocalDateTime asTimestamp(Object raw) {
    Object value = parsed(raw, SqlKind.TIMESTAMP);
    return value instanceof LocalDate ? ((LocalDate) value).atStartOfDay() : (LocalDateTime) value;
  }

  @Nullable LocalDate asDate(Object raw) {
    Object value = parsed(raw, SqlKind.DATE);
    return value instanceof LocalDateTime
        ? ((LocalDateTime) value).toLocalDate()
        : (LocalDate) value;
  }

  /** Whether the wanted kind may not hold a value exactly, which only its codec checks. */
  public boolean needsFitting(SqlKind wanted) {
    return kind.feedsOnlyLeniently(wanted);
  }

  /** Whether {@link #asLong} or {@link #asDouble} is all that reading as the wanted kind takes. */
  boolean needsOnlyCast(SqlKind wanted) {
    return kind.isWhole()
        ? !needsFitting(wanted) && wanted != SqlKind.FLOAT
        : kind == SqlKind.DOUBLE && wanted == kind;
  }

  /** Whether reading as the wanted kind can turn a value into NULL. */
  public boolean mayBecomeNull(SqlKind wanted) {
    return kind == SqlKind.DECIMAL
        || (kind == SqlKind.STRING && wanted != SqlKind.STRING && wanted != SqlKind.VOID);
  }

  /** The Java value, with text parsed as the wanted kind; null if it does not parse. */
  public @Nullable Object parsed(Object raw, SqlKind wanted) {
    return kind == SqlKind.DECIMAL ? asDecimal(raw) : parsedIfText(raw, wanted);
  }

  private @Nullable Object parsedIfText(Object raw, SqlKind wanted) {
    if (plainString && raw instanceof Text && wanted.isNumber()) {
      Text text = (Text) raw;
      return NumberText.parse(text.getBytes(), text.getLength(), wanted == SqlKind.DOUBLE);
    }
    Object value = plainString && raw instanceof Text ? decode((Text) raw) : asJava(raw);
    if (!(value instanceof String)) {
      return value;
    }
    if (wanted.isNumber()) {
      byte[] utf8 = ((String) value).getBytes(UTF_8);
      return NumberText.parse(utf8, utf8.length, wanted == SqlKind.DOUBLE);
    }
    return wanted == SqlKind.DATE || wanted == SqlKind.TIMESTAMP
        ? TemporalText.parse(((String) value).trim())
        : value;
  }

  /** The value as the Java type that its own SQL type maps to. */
  @Nullable Object asJava(Object raw) {
    if (isJava(raw)) {
      return raw;
    }
    switch (kind) {
      case TINYINT:
      case SMALLINT:
      case INT:
      case BIGINT:
        return asLong(raw);
      case STRING:
        return readString(raw);
      case BINARY:
        return readBytes(raw);
      case DECIMAL:
        return asDecimal(raw);
      case DATE:
        return temporals.readDate(raw, inspector);
      case TIMESTAMP:
        return temporals.readTime(raw, inspector);
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return HiveInstants.read(raw, inspector);
      case INTERVAL_DAY_TIME:
        return HiveIntervals.readDuration(raw, inspector);
      case INTERVAL_YEAR_MONTH:
        return HiveIntervals.readPeriod(raw, inspector);
      default:
        return inspector.preferWritable() || !(raw instanceof Writable)
            ? inspector.getPrimitiveJavaObject(raw)
            : kind.inspector().getPrimitiveJavaObject(raw);
    }
  }

  /** A default, text that has been parsed, or one of Spark's boxes. */
  private static boolean isJava(Object raw) {
    return raw instanceof Number
        || raw instanceof Boolean
        || raw instanceof LocalDate
        || raw instanceof LocalDateTime
        || raw instanceof Instant
        || raw instanceof Duration
        || raw instanceof Period;
  }

  private @Nullable Object asDecimal(Object raw) {
    if (raw instanceof HiveDecimalWritable
        && HiveDecimals.isWithin((HiveDecimalWritable) raw, precision, scale)) {
      return HiveDecimals.read((HiveDecimalWritable) raw);
    }
    return raw instanceof Number ? raw : DecimalCodec.read(raw, inspector);
  }

  private String readString(Object raw) {
    if (raw instanceof String) {
      return (String) raw;
    }
    if (plainString) {
      return decode(
          raw instanceof Text ? (Text) raw : (Text) inspector.getPrimitiveWritableObject(raw));
    }
    return PrimitiveObjectInspectorUtils.getString(raw, inspector);
  }

  private byte[] readBytes(Object raw) {
    if (raw instanceof byte[]) {
      return ((byte[]) raw).clone();
    }
    Object writable =
        raw instanceof BytesWritable ? raw : inspector.getPrimitiveWritableObject(raw);
    return ((BytesWritable) writable).copyBytes();
  }

  /** Twice as fast as {@code Text.toString()}. */
  static String decode(Text text) {
    return new String(text.getBytes(), 0, text.getLength(), UTF_8);
  }

  /** A Java value as SQL casts it to a string. */
  static String format(Object value) {
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof OffsetDateTime) {
      return format(((OffsetDateTime) value).toLocalDateTime());
    }
    return value instanceof LocalDateTime
        ? TemporalText.format((LocalDateTime) value)
        : value.toString();
  }
}
