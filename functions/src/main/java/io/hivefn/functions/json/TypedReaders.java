package io.hivefn.functions.json;

import com.fasterxml.jackson.core.JsonToken;
import io.hivefn.functions.json.Documents.Reading;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads JSON as a SQL type, by Spark's rules. A call has one, since its type is a constant. */
final class TypedReaders {
  private final Documents documents = new Documents();
  private @Nullable Reading<Object> root;

  @Nullable Object read(Text json, String type, String zone) throws IOException {
    if (root == null) {
      root =
          readerOf(
              type,
              zone.equalsIgnoreCase("local")
                  ? ZoneId.systemDefault()
                  : ZoneId.of(zone, ZoneId.SHORT_IDS));
    }
    Object value = documents.read(json, root);
    return value == JsonLeaves.MISFIT ? null : value;
  }

  Reading<Object> readerOf(String type, ZoneId zone) {
    Reading<Object> reader = partOf(type, zone);
    if (!type.matches("(?is)\\s*array\\s*<\\s*struct\\b.*")) {
      return reader;
    }
    Reading<Object> element = partOf(partsOf(type).get(0), zone);
    return parser ->
        parser.isExpectedStartObjectToken()
            ? Collections.singletonList(element.from(parser))
            : reader.from(parser);
  }

  private Reading<Object> partOf(String type, ZoneId zone) {
    Reading<Object> reader = presentPartOf(type, zone);
    return parser -> {
      Object value = parser.currentToken() == JsonToken.VALUE_NULL ? null : reader.from(parser);
      parser.skipChildren(); // Of an array or an object where something else was wanted.
      return value;
    };
  }

  private Reading<Object> presentPartOf(String type, ZoneId zone) {
    List<String> parts = partsOf(type);
    String name = type.split("[<(]", 2)[0].trim().toLowerCase(Locale.ROOT);
    if (name.equals("array") && parts.size() == 1) {
      return array(partOf(parts.get(0), zone));
    }
    if (name.equals("map") && parts.size() == 2) {
      if (!parts.get(0).equalsIgnoreCase("string")) {
        throw new IllegalArgumentException(
            "in type, the keys of a map must be strings, as JSON's are");
      }
      return map(partOf(parts.get(1), zone));
    }
    return name.equals("struct")
        ? struct(parts, zone)
        : JsonLeaves.readerOf(name, parts, zone, documents);
  }

  /** What stands between the outermost brackets, split at its commas. */
  private static List<String> partsOf(String type) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < type.length(); at++) {
      char c = type.charAt(at);
      if (c == '<' || c == '(') {
        start = depth++ == 0 ? at + 1 : start;
      } else if (((c == '>' || c == ')') && depth-- == 1) || (c == ',' && depth == 1)) {
        parts.add(type.substring(start, at).trim());
        start = at + 1;
      }
    }
    return parts;
  }

  private static Reading<Object> array(Reading<Object> element) {
    return parser -> {
      if (!parser.isExpectedStartArrayToken()) {
        return JsonLeaves.MISFIT;
      }
      List<@Nullable Object> elements = new ArrayList<>();
      boolean fits = true;
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        Object value = element.from(parser);
        fits &= value != JsonLeaves.MISFIT;
        elements.add(value);
      }
      return fits ? elements : JsonLeaves.MISFIT;
    };
  }

  private static Reading<Object> map(Reading<Object> member) {
    return parser -> {
      if (!parser.isExpectedStartObjectToken()) {
        return JsonLeaves.MISFIT;
      }
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      boolean fits = true;
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        Object value = member.from(parser);
        fits &= value != JsonLeaves.MISFIT;
        members.put(key, value);
      }
      return fits ? members : JsonLeaves.MISFIT;
    };
  }

  private Reading<Object> struct(List<String> fields, ZoneId zone) {
    Map<String, Integer> indexes = new HashMap<>();
    List<Reading<Object>> readers = new ArrayList<>();
    for (String field : fields) {
      String[] nameAndType = field.split(":", 2);
      if (nameAndType.length < 2) {
        throw new IllegalArgumentException(
            "in type, write each field as name:type, and not as '" + field + "'");
      }
      indexes.put(nameAndType[0].replace("`", "").trim(), readers.size());
      readers.add(partOf(nameAndType[1], zone));
    }
    return parser -> {
      if (!parser.isExpectedStartObjectToken()) {
        return JsonLeaves.MISFIT;
      }
      @Nullable Object[] struct = new Object[readers.size()];
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        Integer index = indexes.get(key);
        if (index == null) {
          parser.skipChildren();
        } else {
          Object value = readers.get(index).from(parser);
          struct[index] = value == JsonLeaves.MISFIT ? null : value;
        }
      }
      return struct;
    };
  }
}
