package io.hivefn.runtime.hive.row;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.sql.BytesForm;
import io.hivefn.runtime.core.sql.ObjectSource;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.fault.SparkDecimals;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveBaseCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The values that an inspector reads.
 *
 * <p>It goes by each value's own class before it asks the inspector: Spark calls one instance of a
 * function with Writables and Java objects alike, whichever inspector it gave last, and Parquet
 * gives an IntWritable for a tinyint.
 */
public class RowSource extends ObjectSource {
  private final ObjectInspector inspector;
  private final SqlType type;
  private final SqlKind kind;
  private final Temporals temporals;
  private final @Nullable Object constant;

  /** False for char and varchar, whose inspectors cut the stored text. */
  private final boolean isPlainString;

  private final boolean isPadded;

  /** The zone is that in which the query reads a timestamp's clock. */
  public RowSource(ObjectInspector inspector, ZoneId zone) {
    this(inspector, Inspectors.typeOf(inspector), zone);
  }

  private RowSource(ObjectInspector inspector, SqlType type, ZoneId zone) {
    super(
        type.kind(),
        Inspectors.partsOf(inspector)
            .map(part -> new RowSource(part, zone))
            .toArray(RowSource[]::new));
    this.inspector = inspector;
    this.type = type;
    kind = type.kind();
    temporals = Temporals.in(zone);
    constant =
        inspector instanceof ConstantObjectInspector
            ? ((ConstantObjectInspector) inspector).getWritableConstantValue()
            : null;
    isPlainString = kind == SqlKind.STRING && type.precision() == 0;
    isPadded = type.isChar();
  }

  /** Puts a row's value at position 0. */
  public final void load(@Nullable Object value) {
    set(value);
    if (constant != null) {
      // Spark lets copies of a call share one function, and in another this may be a column.
      repeatId = value == constant ? 1 : 0;
    }
  }

  static <T> T asJava(Class<T> type, Object raw, PrimitiveObjectInspector inspector) {
    return type.cast(type.isInstance(raw) ? raw : inspector.getPrimitiveJavaObject(raw));
  }

  private PrimitiveObjectInspector primitive() {
    return (PrimitiveObjectInspector) inspector;
  }

  /** An inspector gives NULL for a decimal that does not fit its type. */
  @Override
  public boolean isNull(int at) {
    Object raw = objectAt(at);
    return raw == null
        || (kind == SqlKind.DECIMAL && !isWithinType(raw) && hiveDecimalOf(raw) == null);
  }

  @Override
  public final long getLong(int at) {
    Object raw = present(at);
    if (raw instanceof LongWritable) {
      return ((LongWritable) raw).get();
    }
    if (raw instanceof IntWritable) {
      return ((IntWritable) raw).get();
    }
    return raw instanceof Number ? ((Number) raw).longValue() : otherLong(raw);
  }

  private long otherLong(Object raw) {
    if (raw instanceof BooleanWritable || raw instanceof Boolean) {
      return (raw instanceof Boolean ? (Boolean) raw : ((BooleanWritable) raw).get()) ? 1 : 0;
    }
    if (raw instanceof ShortWritable) {
      return ((ShortWritable) raw).get();
    }
    return raw instanceof ByteWritable
        ? ((ByteWritable) raw).get()
        : PrimitiveObjectInspectorUtils.getLong(raw, primitive());
  }

  @Override
  public final double getDouble(int at) {
    Object raw = present(at);
    if (raw instanceof DoubleWritable) {
      return ((DoubleWritable) raw).get();
    }
    if (raw instanceof FloatWritable) {
      return ((FloatWritable) raw).get();
    }
    if (kind.isWhole()) {
      return (double) getLong(at);
    }
    return asJava(Number.class, raw, primitive()).doubleValue();
  }

  @Override
  public final Object getValue(int at) {
    Object raw = present(at);
    switch (kind) {
      case DECIMAL:
        return isWithinType(raw)
            ? HiveDecimals.read((HiveDecimalWritable) raw)
            : requireNonNull(hiveDecimalOf(raw)).bigDecimalValue();
      case DATE:
        return temporals.readDate(raw, primitive());
      case TIMESTAMP:
        return temporals.readTime(raw, primitive());
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return HiveInstants.read(raw, primitive());
      case INTERVAL_DAY_TIME:
        return HiveIntervals.readDuration(raw, primitive());
      case INTERVAL_YEAR_MONTH:
        return HiveIntervals.readPeriod(raw, primitive());
      default:
        return boxed(kind, at);
    }
  }

  private boolean isWithinType(Object raw) {
    return raw instanceof HiveDecimalWritable
        && HiveDecimals.isWithin((HiveDecimalWritable) raw, type.precision(), type.scale());
  }

  private @Nullable HiveDecimal hiveDecimalOf(Object raw) {
    if (SparkDecimals.mayBeMislabelled(type) && raw instanceof HiveDecimal) {
      return (HiveDecimal) raw;
    }
    return SparkDecimals.mayBeMislabelled(type) && raw instanceof HiveDecimalWritable
        ? ((HiveDecimalWritable) raw).getHiveDecimal()
        : (HiveDecimal) primitive().getPrimitiveJavaObject(raw);
  }

  @Override
  public final String getString(int at) {
    Object raw = present(at);
    return raw instanceof String ? (String) raw : super.getString(at);
  }

  @Override
  public final <T> @Nullable T getBytes(int at, BytesForm<T> form) {
    Object raw = present(at);
    if (raw instanceof String || raw instanceof byte[]) {
      byte[] bytes = raw instanceof String ? ((String) raw).getBytes(UTF_8) : (byte[]) raw;
      return form.convert(bytes, 0, bytes.length);
    }
    boolean isStock = (isPlainString && raw instanceof Text) || raw instanceof BytesWritable;
    Object writable = isStock ? raw : primitive().getPrimitiveWritableObject(raw);
    BinaryComparable bytes =
        writable instanceof HiveBaseCharWritable
            ? ((HiveBaseCharWritable) writable).getTextValue()
            : (BinaryComparable) writable;
    int length = bytes.getLength();
    while (isPadded && length > 0 && bytes.getBytes()[length - 1] == ' ') {
      length--;
    }
    return form.convert(bytes.getBytes(), 0, length);
  }

  @Override
  protected final @Nullable List<?> elementsOf(Object array) {
    return ((ListObjectInspector) inspector).getList(array);
  }

  @Override
  protected final @Nullable Map<?, ?> entriesOf(Object map) {
    return ((MapObjectInspector) inspector).getMap(map);
  }

  @Override
  protected final @Nullable Object fieldOf(Object struct, int index) {
    StructObjectInspector fields = (StructObjectInspector) inspector;
    return fields.getStructFieldData(struct, fields.getAllStructFieldRefs().get(index));
  }
}
