package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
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
    if (inspector instanceof ListObjectInspector) {
      ListObjectInspector list = (ListObjectInspector) inspector;
      return list.getList(value).stream()
          .map(item -> of(item, list.getListElementObjectInspector()))
          .collect(toList());
    }
    if (inspector instanceof PrimitiveObjectInspector) {
      return ofPrimitive(
          ((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(value),
          (PrimitiveObjectInspector) inspector);
    }
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    if (inspector instanceof MapObjectInspector) {
      MapObjectInspector map = (MapObjectInspector) inspector;
      map.getMap(value)
          .forEach(
              (key, item) ->
                  entries.put(
                      of(key, map.getMapKeyObjectInspector()),
                      of(item, map.getMapValueObjectInspector())));
    } else {
      StructObjectInspector struct = (StructObjectInspector) inspector;
      Iterator<@Nullable Object> values = fieldsOf(value, struct).iterator();
      struct
          .getAllStructFieldRefs()
          .forEach(field -> entries.put(field.getFieldName(), values.next()));
    }
    return entries;
  }

  private static @Nullable Object ofPrimitive(
      @Nullable Object value, PrimitiveObjectInspector inspector) {
    if (value instanceof HiveDecimal) {
      return ((HiveDecimal) value)
          .bigDecimalValue()
          .setScale(((DecimalTypeInfo) inspector.getTypeInfo()).scale(), RoundingMode.HALF_UP);
    }
    if (value instanceof Date) {
      return LocalDate.ofEpochDay(((Date) value).toEpochDay());
    }
    if (value instanceof Timestamp) {
      return LocalDateTime.ofEpochSecond(
          ((Timestamp) value).toEpochSecond(), ((Timestamp) value).getNanos(), ZoneOffset.UTC);
    }
    if (value instanceof HiveChar) {
      return ((HiveChar) value).getStrippedValue();
    }
    return value instanceof HiveVarchar ? value.toString() : value;
  }
}
