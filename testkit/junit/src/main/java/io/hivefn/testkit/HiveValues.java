package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.VarcharTypeInfo;
import org.jspecify.annotations.Nullable;

/** Plain Java values as the objects that Hive's Java inspectors read. */
final class HiveValues {
  private HiveValues() {}

  /** Throws IllegalArgumentException if the value is not of the type. */
  static @Nullable Object of(@Nullable Object value, TypeInfo type) {
    if (value == null) {
      return null;
    }
    try {
      switch (type.getCategory()) {
        case LIST:
          return ((Collection<?>) value)
              .stream()
                  .map(item -> of(item, ((ListTypeInfo) type).getListElementTypeInfo()))
                  .collect(toList());
        case MAP:
          Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
          MapTypeInfo map = (MapTypeInfo) type;
          ((Map<?, ?>) value)
              .forEach(
                  (key, item) ->
                      entries.put(
                          of(key, map.getMapKeyTypeInfo()), of(item, map.getMapValueTypeInfo())));
          return entries;
        case STRUCT:
          return ofStruct(value, (StructTypeInfo) type);
        default:
          return ofPrimitive(value, (PrimitiveTypeInfo) type);
      }
    } catch (ClassCastException | ArithmeticException e) {
      throw new IllegalArgumentException(
          "The "
              + value.getClass().getSimpleName()
              + " "
              + value
              + " is not a value of type "
              + type,
          e);
    }
  }

  private static List<@Nullable Object> ofStruct(Object value, StructTypeInfo type) {
    List<String> names = type.getAllStructFieldNames();
    boolean byName = value instanceof Map && names.containsAll(((Map<?, ?>) value).keySet());
    List<?> given =
        byName ? names.stream().map(((Map<?, ?>) value)::get).collect(toList()) : (List<?>) value;
    if (given.size() != names.size()) {
      throw new IllegalArgumentException(given + " does not have one value for each of " + names);
    }
    List<@Nullable Object> fields = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      fields.add(of(given.get(i), type.getAllStructFieldTypeInfos().get(i)));
    }
    return fields;
  }

  private static Object ofPrimitive(Object value, PrimitiveTypeInfo type) {
    switch (type.getPrimitiveCategory()) {
      case BYTE:
        return exact(value).byteValueExact();
      case SHORT:
        return exact(value).shortValueExact();
      case INT:
        return exact(value).intValueExact();
      case LONG:
        return exact(value).longValueExact();
      case FLOAT:
        return ((Number) value).floatValue();
      case DOUBLE:
        return ((Number) value).doubleValue();
      case CHAR:
        return new HiveChar((String) value, ((CharTypeInfo) type).getLength());
      case VARCHAR:
        return new HiveVarchar((String) value, ((VarcharTypeInfo) type).getLength());
      case DATE:
        return Date.ofEpochDay(Math.toIntExact(((LocalDate) value).toEpochDay()));
      case TIMESTAMP:
        Instant instant = ((LocalDateTime) value).toInstant(ZoneOffset.UTC);
        return Timestamp.ofEpochSecond(instant.getEpochSecond(), instant.getNano());
      case DECIMAL:
        BigDecimal scaled =
            exact(value).setScale(((DecimalTypeInfo) type).scale(), RoundingMode.UNNECESSARY);
        if (scaled.precision() > ((DecimalTypeInfo) type).precision()) {
          throw new ArithmeticException("too many digits");
        }
        return HiveDecimal.create(scaled);
      default:
        return type.getPrimitiveJavaClass().cast(value);
    }
  }

  private static BigDecimal exact(Object number) {
    return new BigDecimal(((Number) number).toString());
  }
}
