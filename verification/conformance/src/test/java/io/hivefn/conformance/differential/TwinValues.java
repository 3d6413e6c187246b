package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;

/** The twins' way between Hive's values and Java's, which is all Hive's own code. */
final class TwinValues {
  private TwinValues() {}

  /** Arrays and structs are lists. Numbers, booleans and binaries are themselves, the rest text. */
  static Object read(Object value, ObjectInspector inspector) {
    if (value == null) {
      return null;
    }
    if (inspector instanceof ListObjectInspector list) {
      List<?> items = list.getList(value);
      return items == null
          ? null
          : items.stream().map(item -> read(item, list.getListElementObjectInspector())).toList();
    }
    if (inspector instanceof MapObjectInspector map) {
      Map<?, ?> entries = map.getMap(value);
      if (entries == null) {
        return null;
      }
      Map<Object, Object> copy = new LinkedHashMap<>();
      entries.forEach(
          (key, item) ->
              copy.put(
                  read(key, map.getMapKeyObjectInspector()),
                  read(item, map.getMapValueObjectInspector())));
      return copy;
    }
    if (inspector instanceof StructObjectInspector struct) {
      return struct.getAllStructFieldRefs().stream()
          .map(
              field ->
                  read(struct.getStructFieldData(value, field), field.getFieldObjectInspector()))
          .toList();
    }
    PrimitiveObjectInspector primitive = (PrimitiveObjectInspector) inspector;
    return switch (primitive.getPrimitiveCategory()) {
      case VOID -> null;
      case BYTE, SHORT, INT, LONG -> PrimitiveObjectInspectorUtils.getLong(value, primitive);
      case BOOLEAN, FLOAT, DOUBLE, BINARY -> primitive.getPrimitiveJavaObject(value);
      case DECIMAL -> {
        HiveDecimal decimal = (HiveDecimal) primitive.getPrimitiveJavaObject(value);
        yield decimal == null ? null : decimal.bigDecimalValue();
      }
      case TIMESTAMP ->
          primitive.getPrimitiveJavaObject(value).toString().replaceFirst("\\.0$", "");
      default -> PrimitiveObjectInspectorUtils.getString(value, primitive);
    };
  }

  /** The reverse, for a standard Writable inspector. */
  static Object write(Object value, ObjectInspector inspector) {
    if (value == null) {
      return null;
    }
    if (inspector instanceof ListObjectInspector list) {
      return ((List<?>) value)
          .stream()
              .map(item -> write(item, list.getListElementObjectInspector()))
              .collect(toList());
    }
    if (inspector instanceof MapObjectInspector map) {
      Map<Object, Object> copy = new LinkedHashMap<>();
      ((Map<?, ?>) value)
          .forEach(
              (key, item) ->
                  copy.put(
                      write(key, map.getMapKeyObjectInspector()),
                      write(item, map.getMapValueObjectInspector())));
      return copy;
    }
    if (inspector instanceof StructObjectInspector struct) {
      Iterator<?> fields = ((List<?>) value).iterator();
      return struct.getAllStructFieldRefs().stream()
          .map(field -> write(fields.next(), field.getFieldObjectInspector()))
          .collect(toList());
    }
    if (value instanceof Boolean truth) {
      return new BooleanWritable(truth);
    }
    if (value instanceof byte[] bytes) {
      return new BytesWritable(bytes.clone());
    }
    return ObjectInspectorConverters.getConverter(
            PrimitiveObjectInspectorFactory.javaStringObjectInspector, inspector)
        .convert(text(value));
  }

  static String text(Object value) {
    return value instanceof BigDecimal decimal
        ? decimal.stripTrailingZeros().toPlainString()
        : value.toString();
  }

  /** The standard Writable inspector of a type, in which T stands for the given one's. */
  static ObjectInspector inspector(String type, ObjectInspector given) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
        TypeInfoUtils.getTypeInfoFromTypeString(type.replace("T", given.getTypeName())));
  }

  @SuppressWarnings("unchecked") // Both are of one SQL type.
  static int compare(Object left, Object right) {
    return left instanceof String text
        ? Arrays.compare(text.codePoints().toArray(), ((String) right).codePoints().toArray())
        : ((Comparable<Object>) left).compareTo(right);
  }
}
