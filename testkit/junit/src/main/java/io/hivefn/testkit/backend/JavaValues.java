package io.hivefn.testkit.backend;

import static java.util.stream.Collectors.toList;

import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.jspecify.annotations.Nullable;

/** Hive's values as the plain Java values that tests compare. */
final class JavaValues {
  private JavaValues() {}

  static List<@Nullable Object> fieldsOf(Object struct, StructObjectInspector inspector) {
    List<@Nullable Object> values = new ArrayList<>();
    for (StructField field : inspector.getAllStructFieldRefs()) {
      values.add(of(inspector.getStructFieldData(struct, field), field.getFieldObjectInspector()));
    }
    return values;
  }

  private static @Nullable Object of(@Nullable Object value, ObjectInspector inspector) {
    if (value == null) {
      return null;
    }
    if (inspector instanceof PrimitiveObjectInspector) {
      PrimitiveObjectInspector primitive = (PrimitiveObjectInspector) inspector;
      Object java = primitive.getPrimitiveJavaObject(value);
      return java == null ? null : ofPrimitive(java, primitive);
    }
    if (inspector instanceof ListObjectInspector) {
      ListObjectInspector list = (ListObjectInspector) inspector;
      List<?> items = list.getList(value);
      return items == null
          ? null
          : items.stream()
              .map(item -> of(item, list.getListElementObjectInspector()))
              .collect(toList());
    }
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    if (inspector instanceof MapObjectInspector) {
      MapObjectInspector map = (MapObjectInspector) inspector;
      Map<?, ?> given = map.getMap(value);
      if (given == null) {
        return null;
      }
      given.forEach(
          (key, item) ->
              entries.put(
                  of(key, map.getMapKeyObjectInspector()),
                  of(item, map.getMapValueObjectInspector())));
    } else if (inspector instanceof UnionObjectInspector) {
      UnionObjectInspector union = (UnionObjectInspector) inspector;
      byte tag = union.getTag(value);
      entries.put(tag, of(union.getField(value), union.getObjectInspectors().get(tag)));
    } else {
      StructObjectInspector struct = (StructObjectInspector) inspector;
      Iterator<@Nullable Object> values = fieldsOf(value, struct).iterator();
      struct
          .getAllStructFieldRefs()
          .forEach(field -> entries.put(field.getFieldName(), values.next()));
    }
    return entries;
  }

  /** By the kind's name, since older Hives lack some. Their dates and times have other classes. */
  private static Object ofPrimitive(Object value, PrimitiveObjectInspector inspector) {
    switch (inspector.getPrimitiveCategory().name()) {
      case "DECIMAL":
        return ((HiveDecimal) value)
            .bigDecimalValue()
            .setScale(((DecimalTypeInfo) inspector.getTypeInfo()).scale(), RoundingMode.HALF_UP);
      case "DATE":
        return dateOf(value.toString());
      case "TIMESTAMP":
        String[] parts = value.toString().split(" ", 2);
        return LocalDateTime.of(dateOf(parts[0]), LocalTime.parse(parts[1]));
      case "TIMESTAMPLOCALTZ":
        return new Shown(((TimestampTZ) value).getZonedDateTime().toInstant(), value.toString());
      case "INTERVAL_DAY_TIME":
        HiveIntervalDayTime interval = (HiveIntervalDayTime) value;
        return Duration.ofSeconds(interval.getTotalSeconds(), interval.getNanos());
      case "INTERVAL_YEAR_MONTH":
        return Period.ofMonths(((HiveIntervalYearMonth) value).getTotalMonths()).normalized();
      case "CHAR":
        return Shown.ofChar(value.toString());
      case "VARCHAR":
        return value.toString();
      case "BINARY":
        return ((byte[]) value).clone();
      default:
        return value;
    }
  }

  /** The year may have a sign, and any number of digits. */
  private static LocalDate dateOf(String text) {
    int month = text.length() - "MM-dd".length();
    return LocalDate.of(
            Integer.parseInt(text.substring(0, month - 1)),
            Integer.parseInt(text.substring(month, month + 2)),
            1)
        .plusDays(Integer.parseInt(text.substring(month + 3)) - 1L);
  }
}
