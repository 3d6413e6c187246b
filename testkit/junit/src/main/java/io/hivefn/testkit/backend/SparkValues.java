package io.hivefn.testkit.backend;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.YearMonthIntervalType;
import org.jspecify.annotations.Nullable;

/** Catalyst's values as plain Java values. A Row would have lost the order of a map. */
final class SparkValues {
  /** Spark types a char or varchar column as string, and keeps its own type here. */
  private static final String DECLARED_TYPE = "__CHAR_VARCHAR_TYPE_STRING";

  private final ZoneId zone;

  SparkValues(ZoneId zone) {
    this.zone = zone;
  }

  static String typeOf(StructField column) {
    return column.metadata().contains(DECLARED_TYPE)
        ? column.metadata().getString(DECLARED_TYPE)
        : column.dataType().catalogString();
  }

  List<@Nullable Object> fieldsOf(InternalRow row, StructType type) {
    List<@Nullable Object> values = new ArrayList<>();
    for (StructField field : type.fields()) {
      Object value = of(row, values.size(), field.dataType());
      boolean isChar = value instanceof String && typeOf(field).startsWith("char");
      values.add(isChar ? Shown.ofChar(String.valueOf(value)) : value);
    }
    return values;
  }

  private List<@Nullable Object> elementsOf(ArrayData array, DataType type) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int i = 0; i < array.numElements(); i++) {
      elements.add(of(array, i, type));
    }
    return elements;
  }

  private @Nullable Object of(SpecializedGetters parent, int index, DataType type) {
    Object value = parent.isNullAt(index) ? null : parent.get(index, type);
    if (value instanceof ArrayData) {
      return elementsOf((ArrayData) value, ((ArrayType) type).elementType());
    }
    if (value instanceof MapData) {
      return zip(
          elementsOf(((MapData) value).keyArray(), ((MapType) type).keyType()),
          elementsOf(((MapData) value).valueArray(), ((MapType) type).valueType()));
    }
    if (value instanceof InternalRow && type instanceof StructType) {
      StructType struct = (StructType) type;
      return zip(Arrays.asList(struct.fieldNames()), fieldsOf((InternalRow) value, struct));
    }
    return value == null ? null : ofPrimitive(value, type);
  }

  private static Map<?, ?> zip(List<?> keys, List<?> values) {
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      entries.put(keys.get(i), values.get(i));
    }
    return entries;
  }

  private Object ofPrimitive(Object value, DataType type) {
    if (type instanceof DecimalType) {
      return ((Decimal) value).toJavaBigDecimal().setScale(((DecimalType) type).scale());
    }
    if (type instanceof DayTimeIntervalType) {
      return Duration.of((Long) value, ChronoUnit.MICROS);
    }
    if (type instanceof YearMonthIntervalType) {
      return Period.ofMonths((Integer) value).normalized();
    }
    switch (type.typeName()) {
      case "date":
        return LocalDate.ofEpochDay((Integer) value);
      case "timestamp":
        return timeOf((Long) value, zone);
      case "timestamp_ntz":
        return timeOf((Long) value, ZoneOffset.UTC);
      default:
        boolean isPlain =
            value instanceof Number || value instanceof Boolean || value instanceof byte[];
        return isPlain ? value : value.toString();
    }
  }

  private static LocalDateTime timeOf(long micros, ZoneId zone) {
    return LocalDateTime.ofInstant(Instant.EPOCH.plus(micros, ChronoUnit.MICROS), zone);
  }
}
