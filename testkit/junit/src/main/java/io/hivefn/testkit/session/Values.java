package io.hivefn.testkit.session;

import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.backend.Shown;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Java values on their way to and from an engine. */
public final class Values {
  private Values() {}

  /** A row from an engine, without what only printing needs. */
  static List<@Nullable Object> plainRow(List<?> row) {
    List<@Nullable Object> values = new ArrayList<>();
    row.forEach(value -> values.add(plain(value)));
    return values;
  }

  private static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof Map) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, item) -> entries.put(plain(key), plain(item)));
      return entries;
    }
    if (value instanceof List) {
      return plainRow((List<?>) value);
    }
    return value instanceof Shown ? ((Shown) value).value : value;
  }

  /**
   * A value in just the classes that stand for a type, with a List for a struct. Throws
   * IllegalArgumentException if it is not of the type.
   */
  public static @Nullable Object as(TypeInfo type, @Nullable Object value) {
    if (value == null) {
      return null;
    }
    try {
      switch (type.getCategory()) {
        case LIST:
          TypeInfo element = ((ListTypeInfo) type).getListElementTypeInfo();
          return ((Collection<?>) value).stream().map(item -> as(element, item)).collect(toList());
        case MAP:
          Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
          MapTypeInfo map = (MapTypeInfo) type;
          ((Map<?, ?>) value)
              .forEach(
                  (key, item) ->
                      entries.put(
                          as(map.getMapKeyTypeInfo(), key), as(map.getMapValueTypeInfo(), item)));
          return entries;
        case STRUCT:
          return asStruct((StructTypeInfo) type, value);
        default:
          return asPrimitive((PrimitiveTypeInfo) type, value);
      }
    } catch (ClassCastException | ArithmeticException | NumberFormatException e) {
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

  /** From a List, or from a Map of its fields' names. */
  public static List<@Nullable Object> asStruct(StructTypeInfo type, Object value) {
    List<String> names = type.getAllStructFieldNames();
    boolean byName = value instanceof Map && names.containsAll(((Map<?, ?>) value).keySet());
    List<?> given =
        byName ? names.stream().map(((Map<?, ?>) value)::get).collect(toList()) : (List<?>) value;
    if (given.size() != names.size()) {
      throw new IllegalArgumentException(given + " does not have one value for each of " + names);
    }
    List<@Nullable Object> fields = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      fields.add(as(type.getAllStructFieldTypeInfos().get(i), given.get(i)));
    }
    return fields;
  }

  private static Object asPrimitive(PrimitiveTypeInfo type, Object value) {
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
      case VARCHAR:
        return String.class.cast(value);
      case DATE:
        return LocalDate.class.cast(value);
      case TIMESTAMP:
        return LocalDateTime.class.cast(value);
      case DECIMAL:
        BigDecimal scaled =
            exact(value).setScale(((DecimalTypeInfo) type).scale(), RoundingMode.UNNECESSARY);
        if (scaled.precision() > ((DecimalTypeInfo) type).precision()) {
          throw new ArithmeticException("too many digits");
        }
        return scaled;
      default:
        return type.getPrimitiveJavaClass().cast(value);
    }
  }

  private static BigDecimal exact(Object number) {
    return new BigDecimal(((Number) number).toString());
  }
}
