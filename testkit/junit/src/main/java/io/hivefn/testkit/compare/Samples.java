package io.hivefn.testkit.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Collections.singletonMap;
import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.session.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Seeded values of any type: ordinary ones, and those at which ports tend to go wrong. */
final class Samples {
  /** With bars between them. */
  private static final String TEXTS =
      "| |  |\t|\u3000| a |a|ab|abc|ABC|Hello World|a  b|a,b,,c|,|a.b|a\nb|中|中文|你好，世界|ＡＢ１２|😀|a😀b|𠮷|é|İß"
          + "|0|1|-1|+1|007|1.5|-0.0|1e3| 12 |12a|0x1F|2147483648|9223372036854775808|13812345678|NaN"
          + "|null|NULL|true|2020-02-29|2021-02-29|2020-02-29 23:59:59|'|\"|\\|%_|.*|(|$1|a+b%20|{}|[1]";

  private static final String[] WORDS =
      "a|b|c|ab|abc|Hive|the|X|中|北京|好|😀|1|23|0| | |,|.|-|_|/|:|=".split("\\|", -1);

  private static final String NUMBERS =
      "0 1 -1 2 -2 3 7 10 16 100 127 -128 128 255 256 1000 32767 -32768 65536 2147483646 2147483647"
          + " -2147483647 -2147483648 2147483648 4294967296 9007199254740993 9223372036854775806"
          + " 9223372036854775807 -9223372036854775807 -9223372036854775808"
          + " 0.5 -0.5 1.5 2.5 -2.5 0.1 0.05 1.005 0.0001 99.99";

  private static final String DAYS =
      "2020-02-29 2020-02-28 2020-03-01 2021-02-28 2000-02-29 1900-02-28 2020-01-31 2019-12-31"
          + " 2021-01-01 2021-01-03 2021-04-30 1970-01-01 1969-12-31 2038-01-19 0001-01-01 9999-12-31";

  final Random random = new Random(1);

  <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  /** Mostly an ordinary value. */
  @Nullable Object any(TypeInfo type) {
    return random.nextInt(4) == 0 ? pick(edgesOf(type)) : ordinary(type);
  }

  /** Those of the candidates that the type can hold. */
  static List<@Nullable Object> fitting(TypeInfo type, Stream<?> candidates) {
    List<@Nullable Object> values = new ArrayList<>();
    candidates
        .filter(value -> fits(type, value))
        .forEach(each -> values.add(Values.as(type, each)));
    return values;
  }

  static boolean fits(TypeInfo type, @Nullable Object value) {
    try {
      Values.as(type, value);
      return true;
    } catch (IllegalArgumentException doesNotFit) {
      return false;
    }
  }

  /** NULL comes first. */
  List<@Nullable Object> edgesOf(TypeInfo type) {
    List<@Nullable Object> edges = new ArrayList<>(singletonList(null));
    if (type instanceof ListTypeInfo) {
      TypeInfo element = ((ListTypeInfo) type).getListElementTypeInfo();
      Object plain = ordinary(element);
      Collections.addAll(edges, emptyList(), asList(plain, plain), asList(null, plain));
      for (Object edge : edgesOf(element)) {
        Collections.addAll(edges, singletonList(edge), asList(plain, edge), asList(edge, edge));
      }
    } else if (type instanceof MapTypeInfo) {
      TypeInfo key = ((MapTypeInfo) type).getMapKeyTypeInfo();
      TypeInfo value = ((MapTypeInfo) type).getMapValueTypeInfo();
      edges.add(Collections.emptyMap());
      edgesOf(value).forEach(edge -> edges.add(singletonMap(ordinary(key), edge)));
      edgesOf(key).stream().skip(1).forEach(edge -> edges.add(singletonMap(edge, ordinary(value))));
    } else if (type instanceof StructTypeInfo) {
      List<TypeInfo> fields = ((StructTypeInfo) type).getAllStructFieldTypeInfos();
      edges.add(asList(new Object[fields.size()]));
      edges.addAll(withOneEdge(fields, ordinaryRow(fields)));
    } else {
      edges.addAll(fitting(type, edgesOfPrimitive((PrimitiveTypeInfo) type)));
    }
    return edges;
  }

  /** The row with each edge in each place. */
  List<List<@Nullable Object>> withOneEdge(List<TypeInfo> types, List<@Nullable Object> row) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      for (Object edge : edgesOf(types.get(i))) {
        rows.add(with(row, i, edge));
      }
    }
    return rows;
  }

  static List<@Nullable Object> with(List<?> row, int index, @Nullable Object value) {
    List<@Nullable Object> changed = new ArrayList<>(row);
    changed.set(index, value);
    return changed;
  }

  private static Stream<?> edgesOfPrimitive(PrimitiveTypeInfo type) {
    Stream<BigDecimal> numbers = Arrays.stream(NUMBERS.split(" ", -1)).map(BigDecimal::new);
    Stream<LocalDate> days = Arrays.stream(DAYS.split(" ", -1)).map(LocalDate::parse);
    Stream<String> texts =
        Stream.concat(
            Arrays.stream(TEXTS.split("\\|", -1)),
            Stream.of(String.join("", Collections.nCopies(100, "长ab"))));
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return Stream.of(true, false);
      case FLOAT:
        return Stream.concat(numbers, floatingEdges(Float.MAX_VALUE, Float.MIN_VALUE));
      case DOUBLE:
        return Stream.concat(numbers, floatingEdges(Double.MAX_VALUE, Double.MIN_VALUE));
      case DECIMAL:
        DecimalTypeInfo size = (DecimalTypeInfo) type;
        BigDecimal least = BigDecimal.ONE.movePointLeft(size.scale());
        BigDecimal most = BigDecimal.TEN.pow(size.precision() - size.scale()).subtract(least);
        return Stream.concat(numbers, Stream.of(least, least.negate(), most, most.negate()));
      case DATE:
        return days;
      case TIMESTAMP:
        // ORC misreads a fraction of the last second before 1970.
        return days.flatMap(
            day ->
                Stream.of(
                    day.atStartOfDay(),
                    day.atTime(23, 59, 59, day.getYear() < 1970 ? 0 : 999_999_000)));
      case BINARY:
        return Stream.concat(
            texts.map(text -> text.getBytes(UTF_8)),
            Stream.of(new byte[] {0}, new byte[] {-1}, new byte[] {-128, 127, 0, 1}));
      case STRING:
      case CHAR:
      case VARCHAR:
        return texts;
      default:
        return numbers;
    }
  }

  private static Stream<Double> floatingEdges(double most, double least) {
    return Stream.of(
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0, most, -most, least);
  }

  List<@Nullable Object> ordinaryRow(List<TypeInfo> types) {
    return new ArrayList<>(types.stream().map(this::ordinary).collect(toList()));
  }

  /** Never NULL, and from few enough that equal ones meet. */
  Object ordinary(TypeInfo type) {
    if (type instanceof ListTypeInfo) {
      TypeInfo element = ((ListTypeInfo) type).getListElementTypeInfo();
      return ordinaryRow(Collections.nCopies(1 + random.nextInt(5), element));
    }
    if (type instanceof MapTypeInfo) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      for (int i = random.nextInt(4); i >= 0; i--) {
        entries.put(
            ordinary(((MapTypeInfo) type).getMapKeyTypeInfo()),
            ordinary(((MapTypeInfo) type).getMapValueTypeInfo()));
      }
      return entries;
    }
    if (type instanceof StructTypeInfo) {
      return ordinaryRow(((StructTypeInfo) type).getAllStructFieldTypeInfos());
    }
    Object value = ordinaryPrimitive((PrimitiveTypeInfo) type);
    return Objects.requireNonNull(Values.as(type, fits(type, value) ? value : 0));
  }

  private Object ordinaryPrimitive(PrimitiveTypeInfo type) {
    int whole = random.nextInt(5) == 0 ? random.nextInt(250) - 125 : random.nextInt(12) - 2;
    LocalDate day = LocalDate.of(2019, 1, 1).plusDays(random.nextInt(2500));
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return random.nextBoolean();
      case FLOAT:
      case DOUBLE:
      case DECIMAL:
        return BigDecimal.valueOf(
            random.nextBoolean() ? 100L * whole : random.nextInt(2000) - 500, 2);
      case DATE:
        return day;
      case TIMESTAMP:
        return LocalDateTime.of(day, LocalTime.of(6, 0).plusSeconds(random.nextInt(64_800)));
      case BINARY:
        return text().getBytes(UTF_8);
      case STRING:
      case CHAR:
      case VARCHAR:
        return text();
      default:
        return whole;
    }
  }

  String text() {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(3) == 0 ? 0 : random.nextInt(7); i >= 0; i--) {
      text.append(pick(asList(WORDS)));
    }
    return text.toString();
  }
}
