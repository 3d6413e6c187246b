import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.hivefn.Decimal;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.ResultType;
import io.hivefn.TypeOf;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions of any value, and functions whose result type depends on the call. */
@SuppressWarnings("UnusedVariable") // Some arguments only decide the result's type.
public final class AnyValue {
  private static final ObjectMapper JSON = new ObjectMapper();

  private AnyValue() {}

  /** Any value as JSON. */
  @HiveFunction
  @Example(
      sql = "as_json(named_struct('id', 1, 'tags', array('新')))",
      result = "{\"id\":1,\"tags\":[\"新\"]}")
  public static String asJson(@Nullable Object value) throws IOException {
    return JSON.writeValueAsString(value);
  }

  /** A value with its SQL type. */
  @HiveFunction
  @Example(sql = "with_type(array(1, 2))", result = "array<int> [1, 2]")
  public static String withType(Object value, @TypeOf("value") String type) {
    return type + " " + value;
  }

  /** Parses JSON into the type that the second argument spells out. */
  @HiveFunction
  @ResultType("spelledType")
  @Example(sql = "parsed('{\"a\":[1,2]}', 'struct<a:array<int>>').a[1]", result = "2")
  public static Object parsed(String json, String type) throws IOException {
    return JSON.readValue(json, Object.class);
  }

  static String spelledType(String type) {
    return type;
  }

  /** A column for each key of a JSON object. */
  @HiveFunction
  @ResultType("textColumns")
  @Example(sql = "json_columns('{\"a\":1,\"b\":\"x\"}', 'b', 'c', 'a')", result = "x\tNULL\t1")
  public static Stream<Object[]> jsonColumns(String json, String... keys) throws IOException {
    JsonNode object = JSON.readTree(json);
    Object[] row = Arrays.stream(keys).map(key -> object.path(key).asText(null)).toArray();
    return Stream.<Object[]>of(row);
  }

  static String textColumns(String... keys) {
    return Arrays.stream(keys)
        .map(key -> key + ":string")
        .collect(Collectors.joining(",", "struct<", ">"));
  }

  /** Oracle's DECODE: the result after the first search value that is equal, or else the last. */
  @HiveFunction
  @ResultType("firstResultType")
  @Example(sql = "oracle_decode(2, 1, 'one', 2, 'two', 'many')", result = "two")
  public static @Nullable Object oracleDecode(@Nullable Object value, @Nullable Object... cases) {
    for (int i = 0; i + 1 < cases.length; i += 2) {
      if (isSame(value, cases[i])) {
        return cases[i + 1];
      }
    }
    return cases.length % 2 == 1 ? cases[cases.length - 1] : null;
  }

  static String firstResultType(@TypeOf("cases") List<String> types) {
    if (types.size() < 2) {
      throw new IllegalArgumentException("give a search value and its result");
    }
    return types.get(1);
  }

  private static boolean isSame(@Nullable Object a, @Nullable Object b) {
    return (a instanceof Number && b instanceof Number)
        ? new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString())) == 0
        : Objects.deepEquals(a, b);
  }

  /** The absolute value, of the same decimal type. */
  @HiveFunction
  @Decimal(like = "amount")
  @Example(sql = "absolute(CAST(-1.25 AS decimal(6,2)))", result = "1.25")
  public static BigDecimal absolute(BigDecimal amount) {
    return amount.abs();
  }

  /** One value if the test is not NULL, and another if it is. */
  @HiveFunction
  @Example(sql = "nvl2(1, 'there', 'missing')", result = "there")
  public static <T> T nvl2(@Nullable Object test, Supplier<T> ifPresent, Supplier<T> ifNull) {
    return test != null ? ifPresent.get() : ifNull.get();
  }
}
