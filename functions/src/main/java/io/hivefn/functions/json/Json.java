package io.hivefn.functions.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.ResultType;
import io.hivefn.Setting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** The SQL functions for JSON. */
public final class Json {
  private Json() {}

  /**
   * Gives the part of a JSON document at a path, as {@code get_json_object} does, for any key.
   *
   * @param json the document
   * @param path {@code $} for the root, then {@code .key}, {@code ['key']}, {@code [index]} from 0,
   *     or {@code [*]}; anything else is an error
   * @return a string without its quotes, or any other value as JSON; NULL if the path leads nowhere
   *     or the document is broken
   */
  @HiveFunction
  @Example(sql = "json_get('{\"user\":{\"name\":\"Li\"}}', '$.user.name')", result = "Li")
  @Example(
      sql = "json_get('{\"items\":[{\"id\":1},{\"id\":2}]}', '$.items[*].id')",
      result = "[1,2]")
  @Example(sql = "json_get('{\"用户\":{\"a.b\":7}}', '$.用户[\"a.b\"]')", result = "7")
  public static @Nullable String jsonGet(
      Text json, @Prepared("pathOf") JsonPath path, @Prepared("newDocuments") Documents documents)
      throws IOException {
    Object part = documents.readStart(json, path::find);
    if (part instanceof Map || part instanceof List) {
      return documents.write(generator -> JsonValues.write(part, generator));
    }
    return part == null ? null : part.toString();
  }

  /**
   * Writes any value as JSON.
   *
   * <p>A struct or a map becomes an object. Dates, timestamps and intervals become ISO 8601 text,
   * and a binary becomes Base64.
   *
   * @param value a value of any type
   */
  @HiveFunction
  @Example(
      sql = "to_json_string(named_struct('day', DATE '2024-02-29', 'ids', array(1, 2)))",
      result = "{\"day\":\"2024-02-29\",\"ids\":[1,2]}")
  public static String toJsonString(Object value, @Prepared("newDocuments") Documents documents)
      throws IOException {
    return documents.write(generator -> JsonValues.write(value, generator));
  }

  /**
   * Parses JSON into a value of the type that you spell out.
   *
   * <p>It gives Spark's results. Keys match field names in their letter case. A value that does not
   * fit its type makes the nearest field around it NULL.
   *
   * @param json the document
   * @param type a SQL type, such as {@code struct<id:bigint,tags:array<string>>}, or a struct's
   *     fields, such as {@code id BIGINT, name STRING}; map keys must be strings
   * @param hiveZone the zone into which Hive turns a time that has an offset
   * @param sparkZone the same on Spark
   * @return for a broken document, a struct of NULLs, or NULL if the type is no struct
   */
  @HiveFunction
  @ResultType("inHivesSpelling")
  @Example(
      sql =
          "from_json('{\"id\":7,\"tags\":[\"a\",\"b\"]}', 'struct<id:bigint,tags:array<string>>').tags[1]",
      result = "b")
  @Example(sql = "from_json('{\"a\":NaN,\"b\":1}', 'a DOUBLE, b LONG').b", result = "1")
  public static @Nullable Object fromJson(
      Text json,
      String type,
      @Setting("hive.local.time.zone") @Default("LOCAL") String hiveZone,
      @Setting("spark.sql.session.timeZone") @Nullable String sparkZone,
      @Prepared("newTypedReaders") TypedReaders readers)
      throws IOException {
    return readers.read(json, type, sparkZone != null ? sparkZone : hiveZone);
  }

  /**
   * Gives a row for each element of a JSON array.
   *
   * @param json the array; anything else, or a broken document, gives no rows
   * @return a string without its quotes, NULL for null, and any other value as compact JSON
   */
  @HiveFunction
  @Example(
      sql = "json_array_explode('[\"a\", null, {\"b\": 1.50}]')",
      result = "a\nNULL\n{\"b\":1.50}")
  public static Stream<@Nullable String> jsonArrayExplode(
      Text json, @Prepared("newDocuments") Documents documents) throws IOException {
    List<@Nullable String> elements = documents.read(json, parser -> elementsOf(parser, documents));
    return elements == null ? Stream.empty() : elements.stream();
  }

  private static @Nullable List<@Nullable String> elementsOf(JsonParser parser, Documents documents)
      throws IOException {
    if (!parser.isExpectedStartArrayToken()) {
      return null;
    }
    List<@Nullable String> elements = new ArrayList<>();
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      elements.add(
          token.isStructStart()
              ? documents.write(generator -> JsonValues.copyWithSameDigits(parser, generator))
              : token == JsonToken.VALUE_NULL ? null : parser.getText());
    }
    return elements;
  }

  /**
   * Gives the keys of a JSON object, in their order.
   *
   * @param json the object; anything else, or a broken document, gives NULL
   */
  @HiveFunction
  @Example(sql = "json_keys('{\"b\":{\"c\":1},\"a\":2}')", result = "[\"b\",\"a\"]")
  public static @Nullable Set<String> jsonKeys(
      Text json, @Prepared("newDocuments") Documents documents) throws IOException {
    return documents.read(json, Json::keysOf);
  }

  private static @Nullable Set<String> keysOf(JsonParser parser) throws IOException {
    if (!parser.isExpectedStartObjectToken()) {
      return null;
    }
    Set<String> keys = new LinkedHashSet<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      keys.add(key);
      parser.nextToken();
      parser.skipChildren();
    }
    return keys;
  }

  static JsonPath pathOf(String path) {
    return new JsonPath(path);
  }

  static Documents newDocuments() {
    return new Documents();
  }

  static TypedReaders newTypedReaders() {
    return new TypedReaders();
  }

  static String inHivesSpelling(String type) {
    return JsonType.parse(type).toString();
  }
}
