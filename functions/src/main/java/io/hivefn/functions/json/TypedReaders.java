package io.hivefn.functions.json;

import static io.hivefn.functions.json.JsonLeaves.MISFIT;

import com.fasterxml.jackson.core.JsonGenerationException;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.hivefn.functions.json.Documents.Reading;
import io.hivefn.functions.json.JsonType.Kind;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as a SQL type, by Spark's rules. A call has one, since its type is a constant.
 *
 * <p>A reader gives up at a value that is broken or does not fit. The object around it goes on from
 * there, token by token, which is how Spark saves the other fields.
 */
final class TypedReaders {
  /** The field in which Spark hands back a document that it could not read whole. */
  private static final String CORRUPT_RECORD = "_corrupt_record";

  private final Documents documents = new Documents();
  private @Nullable JsonType rootType;
  private @Nullable Reading<Object> root;
  private boolean lostAValue;
  private boolean goesOnIfBroken;

  @Nullable Object read(Text json, String type, String zone) throws IOException {
    if (root == null || rootType == null) {
      rootType = JsonType.parse(type);
      root =
          rootReaderOf(
              rootType,
              zone.equalsIgnoreCase("local") ? ZoneId.systemDefault() : SparkTimes.zoneOf(zone));
    }
    Object value = valueOf(json, root, false);
    if (value != MISFIT && !lostAValue) {
      return value;
    }
    if (rootType.kind != Kind.STRUCT) {
      return value == MISFIT ? null : value;
    }
    @Nullable Object[] struct =
        value instanceof Object[] ? (Object[]) value : new Object[rootType.parts.size()];
    int corruptRecord = rootType.fieldNames.indexOf(CORRUPT_RECORD);
    if (corruptRecord >= 0) {
      struct[corruptRecord] = json.toString();
    }
    return struct;
  }

  /** Bytes are parsed faster, but only the parser of text goes on after a fault as Spark's does. */
  private @Nullable Object valueOf(Text json, Reading<Object> reader, boolean decoded)
      throws IOException {
    lostAValue = false;
    goesOnIfBroken = decoded;
    try {
      return documents.readAsSpark(json, decoded, reader);
    } catch (JsonParseException broken) {
      return decoded ? MISFIT : valueOf(json, reader, true);
    }
  }

  private Reading<Object> rootReaderOf(JsonType type, ZoneId zone) {
    if (type.kind == Kind.STRUCT) {
      return struct(type, zone, type.fieldNames.indexOf(CORRUPT_RECORD));
    }
    Reading<Object> reader = readerOf(type, zone);
    if (type.kind != Kind.ARRAY || type.parts.get(0).kind != Kind.STRUCT) {
      return reader;
    }
    Reading<Object> element = readerOf(type.parts.get(0), zone);
    return parser ->
        parser.isExpectedStartObjectToken()
            ? Collections.singletonList(element.from(parser))
            : reader.from(parser);
  }

  private Reading<Object> readerOf(JsonType type, ZoneId zone) {
    Reading<Object> reader = presentReaderOf(type, zone);
    return parser -> parser.currentToken() == JsonToken.VALUE_NULL ? null : reader.from(parser);
  }

  private Reading<Object> presentReaderOf(JsonType type, ZoneId zone) {
    switch (type.kind) {
      case ARRAY:
        return array(readerOf(type.parts.get(0), zone));
      case MAP:
        return map(readerOf(type.parts.get(1), zone));
      case STRUCT:
        return struct(type, zone, -1);
      default:
        return JsonLeaves.readerOf(type, zone, documents);
    }
  }

  private static Reading<Object> array(Reading<Object> element) {
    return parser -> {
      if (!parser.isExpectedStartArrayToken()) {
        return MISFIT;
      }
      List<@Nullable Object> elements = new ArrayList<>();
      while (advances(parser, JsonToken.END_ARRAY)) {
        Object value = element.from(parser);
        if (value == MISFIT) {
          return MISFIT;
        }
        elements.add(value);
      }
      return elements;
    };
  }

  /** Spark's map holds a repeated key twice, and a look-up finds the first. */
  private Reading<Object> map(Reading<Object> member) {
    return parser -> {
      if (!parser.isExpectedStartObjectToken()) {
        return MISFIT;
      }
      Map<String, @Nullable Object> members = new LinkedHashMap<>();
      boolean fits = true;
      while (advances(parser, JsonToken.END_OBJECT)) {
        String key = parser.currentName();
        Object value = memberOf(parser, member);
        fits &= key != null && value != MISFIT;
        if (!members.containsKey(key)) {
          members.put(key, value);
        }
      }
      return fits ? members : MISFIT;
    };
  }

  private Reading<Object> struct(JsonType type, ZoneId zone, int unreadField) {
    Map<String, Integer> indexes = new HashMap<>();
    List<Reading<Object>> readers = new ArrayList<>();
    for (JsonType field : type.parts) {
      indexes.put(type.fieldNames.get(readers.size()), readers.size());
      readers.add(readerOf(field, zone));
    }
    indexes.values().remove(unreadField);
    return parser -> {
      if (!parser.isExpectedStartObjectToken()) {
        return MISFIT;
      }
      @Nullable Object[] struct = new Object[readers.size()];
      while (advances(parser, JsonToken.END_OBJECT)) {
        Integer index = indexes.get(parser.currentName());
        if (index == null) {
          moveToValue(parser);
          parser.skipChildren();
        } else {
          Object value = memberOf(parser, readers.get(index));
          struct[index] = value == MISFIT ? struct[index] : value;
        }
      }
      return struct;
    };
  }

  private @Nullable Object memberOf(JsonParser parser, Reading<Object> reader) throws IOException {
    Object value;
    try {
      moveToValue(parser);
      value = reader.from(parser);
      parser.finishToken(); // A string that did not fit may be broken as well.
    } catch (JsonParseException | JsonGenerationException broken) {
      if (!goesOnIfBroken) {
        throw broken;
      }
      value = MISFIT;
    }
    if (value == MISFIT) {
      lostAValue = true;
      parser.skipChildren();
    }
    return value;
  }

  private static void moveToValue(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.FIELD_NAME) {
      parser.nextToken();
    }
  }

  private static boolean advances(JsonParser parser, JsonToken end) throws IOException {
    JsonToken next = parser.nextToken();
    return next != null && next != end;
  }
}
