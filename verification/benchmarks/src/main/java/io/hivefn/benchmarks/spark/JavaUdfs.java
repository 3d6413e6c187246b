package io.hivefn.benchmarks.spark;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.UDFRegistration;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.Iterable;
import scala.collection.Iterator;

/** The generated functions again, as Spark's own Java UDFs whose names start with {@code java_}. */
final class JavaUdfs {
  private JavaUdfs() {}

  static void register(UDFRegistration udfs) {
    udfs.register("java_add_longs", (Long a, Long b) -> a + b, DataTypes.LongType);
    udfs.register(
        "java_mask_bytes",
        (String phone) ->
            phone.length() == 11 ? phone.substring(0, 3) + "****" + phone.substring(7) : phone,
        DataTypes.StringType);
    udfs.register(
        "java_add_decimals",
        (BigDecimal a, BigDecimal b) -> a.add(b),
        DataType.fromDDL("decimal(13,2)"));
    udfs.register(
        "java_add_long_decimals",
        (BigDecimal a, BigDecimal b) -> a.add(b),
        DataType.fromDDL("decimal(19,2)"));
    udfs.register(
        "java_point_at",
        (Long x, Long y) -> RowFactory.create(x, y),
        DataType.fromDDL("struct<x:bigint,y:bigint>"));
    udfs.register(
        "java_has_long",
        (Iterable<?> values, Long wanted) -> has(values, wanted),
        DataTypes.BooleanType);
    udfs.register(
        "java_has_string",
        (Iterable<?> values, String wanted) -> has(values, wanted),
        DataTypes.BooleanType);
    udfs.register(
        "java_day_after",
        (Date day) -> Date.valueOf(day.toLocalDate().plusDays(1)),
        DataTypes.DateType);
    udfs.register(
        "java_hour_after",
        (Timestamp time) -> Timestamp.valueOf(time.toLocalDateTime().plusHours(1)),
        DataTypes.TimestampType);
    udfs.register(
        "java_look_up",
        (scala.collection.Map<String, String> map, String key) -> orNull(map.get(key)),
        DataTypes.StringType);
    udfs.register(
        "java_pair_map", (Long a, Long b) -> pairMap(a, b), DataType.fromDDL("map<string,bigint>"));
    udfs.register("java_sum_longs", functions.udaf(new Sum(), Encoders.LONG()));
  }

  private static boolean has(Iterable<?> values, Object wanted) {
    for (Iterator<?> each = values.iterator(); each.hasNext(); ) {
      if (wanted.equals(each.next())) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable String orNull(Option<String> value) {
    return value.isEmpty() ? null : value.get();
  }

  private static Map<String, Long> pairMap(long a, long b) {
    Map<String, Long> map = new LinkedHashMap<>();
    map.put("a", a);
    map.put("b", b);
    return map;
  }

  private static final class Sum extends Aggregator<Long, Long, Long> {
    private static final long serialVersionUID = 1;

    @Override
    public Long zero() {
      return 0L;
    }

    @Override
    public Long reduce(Long sum, Long value) {
      return sum + value;
    }

    @Override
    public Long merge(Long sum, Long other) {
      return sum + other;
    }

    @Override
    public Long finish(Long sum) {
      return sum;
    }

    @Override
    public Encoder<Long> bufferEncoder() {
      return Encoders.LONG();
    }

    @Override
    public Encoder<Long> outputEncoder() {
      return Encoders.LONG();
    }
  }
}
