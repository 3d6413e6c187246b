package io.hivefn.runtime.spark.value;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.YearMonthIntervalType;

/** SQL types to and from Catalyst's. */
public final class SparkTypes {
  /** By their names, since parsing one is slow. */
  private static final Map<String, DataType> LEAVES = new ConcurrentHashMap<>();

  private SparkTypes() {}

  public static SqlType typeOf(DataType type) {
    List<SqlType> parts = partsOf(type).map(SparkTypes::typeOf).collect(toList());
    if (type instanceof StructType) {
      // In lower case, as on Hive.
      Stream<String> names =
          Arrays.stream(((StructType) type).fieldNames())
              .map(name -> name.toLowerCase(Locale.ROOT));
      return SqlType.nested(SqlKind.STRUCT, parts, names.collect(toList()));
    }
    if (!parts.isEmpty()) {
      return SqlType.nested(
          type instanceof ArrayType ? SqlKind.ARRAY : SqlKind.MAP, parts, Collections.emptyList());
    }
    if (type instanceof DecimalType) {
      return SqlType.decimal(((DecimalType) type).precision(), ((DecimalType) type).scale());
    }
    if (type instanceof StringType) {
      return SqlType.of(SqlKind.STRING);
    }
    if (type instanceof DayTimeIntervalType || type instanceof YearMonthIntervalType) {
      return SqlType.of(
          type instanceof DayTimeIntervalType
              ? SqlKind.INTERVAL_DAY_TIME
              : SqlKind.INTERVAL_YEAR_MONTH);
    }
    String name = type.simpleString();
    return SqlType.spelled(
        name.equals(SqlType.WALL_CLOCK) ? SqlKind.TIMESTAMP : SqlKind.named(name), name, 0);
  }

  static Stream<DataType> partsOf(DataType type) {
    if (type instanceof ArrayType) {
      return Stream.of(((ArrayType) type).elementType());
    }
    if (type instanceof MapType) {
      return Stream.of(((MapType) type).keyType(), ((MapType) type).valueType());
    }
    return type instanceof StructType
        ? Arrays.stream(((StructType) type).fields()).map(field -> field.dataType())
        : Stream.empty();
  }

  public static DataType of(SqlType type) {
    List<DataType> parts = type.parts().stream().map(SparkTypes::of).collect(toList());
    switch (type.kind()) {
      case ARRAY:
        return new ArrayType(parts.get(0), true);
      case MAP:
        return new MapType(parts.get(0), parts.get(1), true);
      case STRUCT:
        StructType struct = new StructType();
        for (int i = 0; i < parts.size(); i++) {
          struct = struct.add(type.fieldNames().get(i), parts.get(i));
        }
        return struct;
      case DECIMAL:
        return new DecimalType(type.precision(), type.scale());
      case STRING:
        return DataTypes.StringType;
      case INTERVAL_DAY_TIME:
        return DataTypes.createDayTimeIntervalType();
      case INTERVAL_YEAR_MONTH:
        return DataTypes.createYearMonthIntervalType();
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return DataTypes.TimestampType;
      default:
        return LEAVES.computeIfAbsent(type.toString(), DataType::fromDDL);
    }
  }

  /** Whether Catalyst holds a value of a kind as one of Java's primitives. */
  public static boolean isPrimitive(SqlKind kind) {
    return isFloating(kind)
        || kind.isWhole()
        || kind == SqlKind.BOOLEAN
        || (kind.compareTo(SqlKind.DATE) >= 0 && kind.compareTo(SqlKind.ARRAY) < 0);
  }

  public static boolean isFloating(SqlKind kind) {
    return kind == SqlKind.FLOAT || kind == SqlKind.DOUBLE;
  }
}
