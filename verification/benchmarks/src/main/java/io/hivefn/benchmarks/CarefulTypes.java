package io.hivefn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DateObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.HiveDecimalObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.TimestampObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The cases of {@link GeneratedTypes} as an expert writes them around the same methods: constants
 * read once, results reused, and no box that the method does not ask for.
 */
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class CarefulTypes {
  private CarefulTypes() {}

  /** One or two arguments, of which a NULL gives NULL. */
  private abstract static class Base extends GenericUDF {
    transient ObjectInspector first;
    transient ObjectInspector last;

    abstract String resultType();

    @Nullable Object apply(Object a, Object b) {
      throw new UnsupportedOperationException("This class reads its own arguments");
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) {
      first = arguments[0];
      last = arguments[arguments.length - 1];
      return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
          TypeInfoUtils.getTypeInfoFromTypeString(resultType()));
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      Object a = arguments[0].get();
      Object b = arguments.length == 1 ? a : arguments[1].get();
      return a == null || b == null ? null : apply(a, b);
    }

    final Object constant() {
      return ((ConstantObjectInspector) last).getWritableConstantValue();
    }

    @Override
    public String getDisplayString(String[] children) {
      return getStandardDisplayString(getClass().getSimpleName(), children);
    }
  }

  private static long longOf(Object value, ObjectInspector inspector) {
    return ((LongObjectInspector) inspector).get(value);
  }

  private static long[] longsOf(Object value, ObjectInspector inspector) {
    ListObjectInspector list = (ListObjectInspector) inspector;
    long[] values = new long[list.getListLength(value)];
    for (int i = 0; i < values.length; i++) {
      values[i] = longOf(list.getListElement(value, i), list.getListElementObjectInspector());
    }
    return values;
  }

  private static BigDecimal decimalOf(Object value, ObjectInspector inspector) {
    return ((HiveDecimalObjectInspector) inspector).getPrimitiveJavaObject(value).bigDecimalValue();
  }

  /** A date in and out. */
  public static final class DayAfter extends Base {
    private final transient DateWritableV2 result = new DateWritableV2();

    @Override
    String resultType() {
      return "date";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      int days = ((DateObjectInspector) first).getPrimitiveWritableObject(a).getDays();
      result.set((int) GeneratedTypes.dayAfter(LocalDate.ofEpochDay(days)).toEpochDay());
      return result;
    }
  }

  /** A timestamp in and out. */
  public static final class HourAfter extends Base {
    private final transient TimestampWritableV2 result = new TimestampWritableV2();

    @Override
    String resultType() {
      return "timestamp";
    }

    @Override
    @SuppressWarnings("JavaLocalDateTimeGetNano") // The seconds are in the epoch second.
    @Nullable Object apply(Object a, Object b) {
      TimestampWritableV2 given = ((TimestampObjectInspector) first).getPrimitiveWritableObject(a);
      LocalDateTime time =
          GeneratedTypes.hourAfter(
              LocalDateTime.ofEpochSecond(given.getSeconds(), given.getNanos(), ZoneOffset.UTC));
      result.set(Timestamp.ofEpochSecond(time.toEpochSecond(ZoneOffset.UTC), time.getNano()));
      return result;
    }
  }

  /** Two decimals in and one out. */
  public static final class AddDecimals extends Base {
    private final transient HiveDecimalWritable result = new HiveDecimalWritable();

    @Override
    String resultType() {
      return "decimal(13,2)";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(
          HiveDecimal.create(GeneratedTypes.addDecimals(decimalOf(a, first), decimalOf(b, last))));
      return result;
    }
  }

  /** A number or text into a double. */
  public static final class RootOf extends Base {
    private final transient DoubleWritable result = new DoubleWritable();

    @Override
    String resultType() {
      return "double";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(
          GeneratedTypes.rootOf(
              PrimitiveObjectInspectorUtils.getDouble(a, (PrimitiveObjectInspector) first)));
      return result;
    }
  }

  /** An array of longs in. */
  public static final class HasLong extends Base {
    private final transient BooleanWritable result = new BooleanWritable();

    @Override
    String resultType() {
      return "boolean";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(GeneratedTypes.hasLong(longsOf(a, first), longOf(b, last)));
      return result;
    }
  }

  /** An array of longs in and out. */
  public static final class Negated extends Base {
    private final transient List<LongWritable> pool = new ArrayList<>();
    private final transient List<LongWritable> result = new ArrayList<>();

    @Override
    String resultType() {
      return "array<bigint>";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      long[] values = GeneratedTypes.negated(longsOf(a, first));
      while (pool.size() < values.length) {
        pool.add(new LongWritable());
      }
      result.clear();
      for (int i = 0; i < values.length; i++) {
        pool.get(i).set(values[i]);
        result.add(pool.get(i));
      }
      return result;
    }
  }

  /** A list of strings in. */
  public static final class HasString extends Base {
    private final transient BooleanWritable result = new BooleanWritable();
    private transient String wanted;

    @Override
    String resultType() {
      wanted = constant().toString();
      return "boolean";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      ListObjectInspector list = (ListObjectInspector) first;
      List<?> given = list.getList(a);
      List<String> values = new ArrayList<>(given.size());
      for (Object item : given) {
        values.add(Careful.decode(item, list.getListElementObjectInspector()));
      }
      result.set(GeneratedTypes.hasString(values, wanted));
      return result;
    }
  }

  /** A map of strings in. */
  public static final class LookUp extends Base {
    private final transient Text result = new Text();
    private transient String key;

    @Override
    String resultType() {
      key = constant().toString();
      return "string";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      MapObjectInspector map = (MapObjectInspector) first;
      Map<String, String> entries = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.getMap(a).entrySet()) {
        entries.put(
            Careful.decode(entry.getKey(), map.getMapKeyObjectInspector()),
            Careful.decode(entry.getValue(), map.getMapValueObjectInspector()));
      }
      String found = GeneratedTypes.lookUp(entries, key);
      if (found == null) {
        return null;
      }
      result.set(found.getBytes(UTF_8));
      return result;
    }
  }

  /** A map out. */
  public static final class PairMap extends Base {
    private final transient Map<Text, LongWritable> result = new LinkedHashMap<>();

    @Override
    String resultType() {
      return "map<string,bigint>";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.clear();
      GeneratedTypes.pairMap(longOf(a, first), longOf(b, last))
          .forEach(
              (key, value) -> result.put(new Text(key.getBytes(UTF_8)), new LongWritable(value)));
      return result;
    }
  }

  /** A struct in. */
  public static final class Area extends Base {
    private final transient LongWritable result = new LongWritable();
    private transient StructField x;
    private transient StructField y;

    @Override
    String resultType() {
      x = ((StructObjectInspector) first).getStructFieldRef("x");
      y = ((StructObjectInspector) first).getStructFieldRef("y");
      return "bigint";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      StructObjectInspector struct = (StructObjectInspector) first;
      result.set(
          GeneratedTypes.area(
              new GeneratedTypes.Point(
                  longOf(struct.getStructFieldData(a, x), x.getFieldObjectInspector()),
                  longOf(struct.getStructFieldData(a, y), y.getFieldObjectInspector()))));
      return result;
    }
  }

  /** A struct out. */
  public static final class PointAt extends Base {
    private final transient List<LongWritable> result =
        Arrays.asList(new LongWritable(), new LongWritable());

    @Override
    String resultType() {
      return "struct<x:bigint,y:bigint>";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      GeneratedTypes.Point point = GeneratedTypes.pointAt(longOf(a, first), longOf(b, last));
      result.get(0).set(point.x);
      result.get(1).set(point.y);
      return result;
    }
  }

  /** Two values of any one type. */
  public static final class Larger extends Base {
    private transient ObjectInspectorConverters.Converter converter;

    @Override
    String resultType() {
      converter =
          ObjectInspectorConverters.getConverter(
              first,
              ObjectInspectorUtils.getStandardObjectInspector(
                  first, ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE));
      return first.getTypeName();
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      return converter.convert(ObjectInspectorUtils.compare(a, first, b, last) >= 0 ? a : b);
    }
  }

  /** The user's own type. */
  public static final class AddCents extends Base {
    private final transient LongWritable result = new LongWritable();

    @Override
    String resultType() {
      return "bigint";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(
          GeneratedTypes.addCents(
                  new GeneratedTypes.Cents(longOf(a, first)),
                  new GeneratedTypes.Cents(longOf(b, last)))
              .amount);
      return result;
    }
  }

  /** A constant array, read once. */
  public static final class IsAmong extends Base {
    private final transient BooleanWritable result = new BooleanWritable();
    private transient Set<Long> constants;

    @Override
    String resultType() {
      constants = Arrays.stream(longsOf(constant(), last)).boxed().collect(toSet());
      return "boolean";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(GeneratedTypes.isAmong(longOf(a, first), constants));
      return result;
    }
  }

  /** A state. */
  @UDFType(stateful = true)
  public static final class RunningTotal extends Base {
    private final transient LongWritable result = new LongWritable();
    private final transient GeneratedTypes.Total total = new GeneratedTypes.Total();

    @Override
    String resultType() {
      return "bigint";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(GeneratedTypes.runningTotal(total, longOf(a, first)));
      return result;
    }
  }

  /** A setting. */
  public static final class TimesSetting extends Base {
    private final transient LongWritable result = new LongWritable();
    private long factor;

    @Override
    String resultType() {
      factor = Long.getLong("benchmark.factor", 3);
      return "bigint";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(GeneratedTypes.timesSetting(longOf(a, first), factor));
      return result;
    }
  }

  /** Text into a long. */
  public static final class AddLoosely extends Base {
    private final transient LongWritable result = new LongWritable();

    @Override
    String resultType() {
      return "bigint";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      try {
        result.set(
            GeneratedTypes.addLoosely(
                Long.parseLong(Careful.decode(a, first).trim()), longOf(b, last)));
        return result;
      } catch (NumberFormatException noNumber) {
        return null;
      }
    }
  }

  /** Any value in and out. */
  public static final class FirstOfAny extends Base {
    private transient ObjectInspectorConverters.Converter converter;

    @Override
    String resultType() {
      converter =
          ObjectInspectorConverters.getConverter(
              ObjectInspectorUtils.getStandardObjectInspector(
                  first, ObjectInspectorUtils.ObjectInspectorCopyOption.JAVA),
              ObjectInspectorUtils.getStandardObjectInspector(
                  first, ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE));
      return first.getTypeName();
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      return converter.convert(
          GeneratedTypes.firstOfAny(
              ObjectInspectorUtils.copyToStandardJavaObject(a, first),
              ObjectInspectorUtils.copyToStandardJavaObject(b, last)));
    }
  }

  /** Patterns that take turns. */
  public static final class MatchesRule extends Base {
    private final transient BooleanWritable result = new BooleanWritable();
    private final transient Map<String, Pattern> compiled = new HashMap<>();

    @Override
    String resultType() {
      return "boolean";
    }

    @Override
    @Nullable Object apply(Object a, Object b) {
      result.set(
          GeneratedTypes.matchesRule(
              Careful.decode(a, first),
              compiled.computeIfAbsent(Careful.decode(b, last), Pattern::compile)));
      return result;
    }
  }

  /** Varargs. */
  public static final class AddAll extends Base {
    private final transient LongWritable result = new LongWritable();

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
      long[] values = new long[arguments.length];
      for (int i = 0; i < values.length; i++) {
        Object value = arguments[i].get();
        if (value == null) {
          return null;
        }
        values[i] = longOf(value, first);
      }
      result.set(GeneratedTypes.addAll(values));
      return result;
    }

    @Override
    String resultType() {
      return "bigint";
    }
  }

  /** An argument that is not always evaluated. */
  public static final class FirstOrSecond extends Base {
    private final transient LongWritable result = new LongWritable();

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) {
      Long value = GeneratedTypes.firstOrSecond(() -> read(arguments[0]), () -> read(arguments[1]));
      if (value == null) {
        return null;
      }
      result.set(value);
      return result;
    }

    private @Nullable Long read(DeferredObject argument) {
      try {
        Object value = argument.get();
        return value == null ? null : longOf(value, first);
      } catch (HiveException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    String resultType() {
      return "bigint";
    }
  }
}
