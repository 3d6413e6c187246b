package io.hivefn.runtime.hive.fault;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector;

import io.hivefn.runtime.hive.engine.Spark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/**
 * Hive 4's {@code HiveFunctionHelper.createConstantObjectInspector} gives {@code array(0.5, 3)} the
 * common type of its elements, but leaves each element as it was written.
 */
public final class MixedConstants {
  private MixedConstants() {}

  /** Converts the elements in place, since Hive goes on to call the function with that object. */
  public static void mend(ConstantObjectInspector constant) {
    if (!(constant instanceof PrimitiveObjectInspector) && !Spark.isRunning()) {
      Object unused = mended(constant.getWritableConstantValue(), constant);
    }
  }

  @SuppressWarnings("unchecked") // A constant's containers hold any object.
  private static @Nullable Object mended(@Nullable Object value, ObjectInspector type) {
    if (value instanceof Map) {
      MapObjectInspector map = (MapObjectInspector) type;
      Map<@Nullable Object, @Nullable Object> entries =
          (Map<@Nullable Object, @Nullable Object>) value;
      Map<@Nullable Object, @Nullable Object> converted = new LinkedHashMap<>();
      entries.forEach(
          (key, each) ->
              converted.put(
                  mended(key, map.getMapKeyObjectInspector()),
                  mended(each, map.getMapValueObjectInspector())));
      if (!converted.equals(entries)) {
        entries.clear();
        entries.putAll(converted);
      }
    } else if (value instanceof List && type instanceof ListObjectInspector) {
      ObjectInspector element = ((ListObjectInspector) type).getListElementObjectInspector();
      ((List<@Nullable Object>) value).replaceAll(each -> mended(each, element));
    } else if (value != null && type instanceof StructObjectInspector) {
      StructObjectInspector struct = (StructObjectInspector) type;
      for (StructField field : struct.getAllStructFieldRefs()) {
        Object unused =
            mended(struct.getStructFieldData(value, field), field.getFieldObjectInspector());
      }
    } else if (value != null
        && type instanceof PrimitiveObjectInspector
        && PrimitiveObjectInspectorUtils.isPrimitiveWritableClass(value.getClass())
        && !((PrimitiveObjectInspector) type).getPrimitiveWritableClass().isInstance(value)) {
      return ObjectInspectorConverters.getConverter(
              inspectorOf(value),
              getPrimitiveWritableObjectInspector(((PrimitiveObjectInspector) type).getTypeInfo()))
          .convert(value);
    }
    return value;
  }

  private static ObjectInspector inspectorOf(Object writable) {
    if (writable instanceof HiveDecimalWritable) {
      return getPrimitiveWritableObjectInspector(
          TypeInfoFactory.getDecimalTypeInfo(38, ((HiveDecimalWritable) writable).getScale()));
    }
    return getPrimitiveWritableObjectInspector(
        PrimitiveObjectInspectorUtils.getTypeEntryFromPrimitiveWritableClass(writable.getClass())
            .primitiveCategory);
  }
}
