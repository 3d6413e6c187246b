package io.hivefn.runtime.hive.row;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.engine.HiveClasses;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** SQL types to and from Hive's inspectors. */
public final class Inspectors {
  private Inspectors() {}

  /** Whether this Hive has such a type. */
  public static boolean exists(SqlKind kind) {
    if (kind == SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE) {
      return HiveClasses.exists("common/type/TimestampTZ");
    }
    return (kind != SqlKind.INTERVAL_DAY_TIME && kind != SqlKind.INTERVAL_YEAR_MONTH)
        || HiveClasses.exists("common/type/HiveIntervalDayTime");
  }

  public static SqlType typeOf(ObjectInspector inspector) {
    List<SqlType> parts = partsOf(inspector).map(Inspectors::typeOf).collect(toList());
    switch (inspector.getCategory()) {
      case LIST:
        return SqlType.nested(SqlKind.ARRAY, parts, Collections.emptyList());
      case MAP:
        return SqlType.nested(SqlKind.MAP, parts, Collections.emptyList());
      case STRUCT:
        // As Hive's standard inspectors have them.
        Stream<String> names =
            fieldsOf(inspector).map(field -> field.getFieldName().toLowerCase(Locale.ROOT));
        return SqlType.nested(SqlKind.STRUCT, parts, names.collect(toList()));
      default:
        return leafOf(TypeInfoUtils.getTypeInfoFromObjectInspector(inspector));
    }
  }

  private static SqlType leafOf(TypeInfo type) {
    if (type instanceof DecimalTypeInfo) {
      return SqlType.decimal(
          ((DecimalTypeInfo) type).precision(), ((DecimalTypeInfo) type).scale());
    }
    String name = type.getTypeName();
    return type instanceof BaseCharTypeInfo
        ? SqlType.spelled(SqlKind.STRING, name, ((BaseCharTypeInfo) type).getLength())
        : SqlType.spelled(SqlKind.named(name), name, 0);
  }

  static Stream<ObjectInspector> partsOf(ObjectInspector inspector) {
    if (inspector instanceof ListObjectInspector) {
      return Stream.of(((ListObjectInspector) inspector).getListElementObjectInspector());
    }
    if (inspector instanceof MapObjectInspector) {
      MapObjectInspector map = (MapObjectInspector) inspector;
      return Stream.of(map.getMapKeyObjectInspector(), map.getMapValueObjectInspector());
    }
    return inspector instanceof StructObjectInspector
        ? fieldsOf(inspector).map(StructField::getFieldObjectInspector)
        : Stream.empty();
  }

  private static Stream<? extends StructField> fieldsOf(ObjectInspector struct) {
    return ((StructObjectInspector) struct).getAllStructFieldRefs().stream();
  }

  /**
   * The stock inspector of a type's Writable form, which every engine knows.
   *
   * @param zone that in which Hive shows an instant
   */
  public static ObjectInspector of(SqlType type, ZoneId zone) {
    List<ObjectInspector> parts =
        type.parts().stream().map(part -> of(part, zone)).collect(toList());
    switch (type.kind()) {
      case ARRAY:
        return ObjectInspectorFactory.getStandardListObjectInspector(parts.get(0));
      case MAP:
        return ObjectInspectorFactory.getStandardMapObjectInspector(parts.get(0), parts.get(1));
      case STRUCT:
        return ObjectInspectorFactory.getStandardStructObjectInspector(
            new ArrayList<>(type.fieldNames()), parts);
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return HiveInstants.inspector(zone);
      default:
        return PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
            TypeInfoFactory.getPrimitiveTypeInfo(type.toString()));
    }
  }
}
