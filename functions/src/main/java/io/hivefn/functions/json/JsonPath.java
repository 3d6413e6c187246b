package io.hivefn.functions.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A path with the meaning that Hive's {@code get_json_object} gives it, oddities included. */
final class JsonPath {
  private static final Pattern KEY = Pattern.compile("([\\w\\s:-]+).*");
  private static final Pattern INDEX = Pattern.compile("\\[(\\d+|\\*)]");
  private static final int ALL = -1;

  /** What lies between two dots: a key, then any number of indexes. */
  private static final class Step {
    final @Nullable String key;
    final int[] indexes;

    Step(@Nullable String key, String text) {
      this.key = key;
      IntStream.Builder found = IntStream.builder();
      for (Matcher index = INDEX.matcher(text); index.find(); ) {
        // The cast takes a number that is too large to the largest, which no array reaches.
        found.add(index.group(1).equals("*") ? ALL : (int) Double.parseDouble(index.group(1)));
      }
      indexes = found.build().toArray();
    }
  }

  private final List<Step> steps = new ArrayList<>();
  private final String[] keys;
  private final boolean startsInArray;
  private final boolean isValid;

  JsonPath(String path) {
    startsInArray = path.startsWith("$[") || path.startsWith("$.[");
    boolean valid = startsInArray || path.equals("$") || path.startsWith("$.");
    String[] parts = path.split("\\.", -1);
    for (int i = path.startsWith("$[") ? 0 : 1; i < parts.length; i++) {
      Matcher key = KEY.matcher(parts[i]);
      if (startsInArray && steps.isEmpty()) {
        steps.add(new Step(null, parts[i]));
      } else if (key.matches()) {
        steps.add(new Step(key.group(1), parts[i]));
      } else {
        valid = false;
      }
    }
    keys = steps.stream().map(step -> step.key).filter(Objects::nonNull).toArray(String[]::new);
    isValid = valid;
  }

  boolean isValid() {
    return isValid;
  }

  /** A String, a Number, a Boolean, a List or a Map; null if there is none. */
  @Nullable Object find(JsonParser parser) throws IOException {
    JsonToken root = parser.currentToken();
    if (!root.isStructStart()
        || (!steps.isEmpty() && startsInArray != (root == JsonToken.START_ARRAY))) {
      return null;
    }
    Object value = read(parser, 0);
    for (Step step : steps) {
      value = step.key == null ? value : member(value, step.key);
      value = step.indexes.length == 0 ? value : elements(value, step.indexes);
    }
    return value;
  }

  /** Builds only what the path can reach: of an object within so many others, the next key. */
  private @Nullable Object read(JsonParser parser, int depth) throws IOException {
    switch (parser.currentToken()) {
      case START_ARRAY:
        List<@Nullable Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          elements.add(read(parser, depth));
        }
        return elements;
      case START_OBJECT:
        return depth < keys.length ? readOneKey(parser, depth) : readAllKeys(parser, depth);
      case VALUE_STRING:
        return parser.getText();
      case VALUE_NULL:
        return null;
      case VALUE_TRUE:
      case VALUE_FALSE:
        return parser.getBooleanValue();
      default:
        return parser.getNumberValue();
    }
  }

  /** It reads to the end, since a later duplicate wins and a later fault makes the result NULL. */
  private Object readOneKey(JsonParser parser, int depth) throws IOException {
    Object value = null;
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      if (key.equals(keys[depth])) {
        value = read(parser, depth + 1);
      } else {
        parser.skipChildren();
      }
    }
    return Collections.singletonMap(keys[depth], value);
  }

  private Object readAllKeys(JsonParser parser, int depth) throws IOException {
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      members.put(key, read(parser, depth));
    }
    return members;
  }

  /** On an array, a key gathers its values from all objects, and takes arrays among them apart. */
  private static @Nullable Object member(@Nullable Object value, String key) {
    if (value instanceof Map) {
      return ((Map<?, ?>) value).get(key);
    }
    List<@Nullable Object> gathered = new ArrayList<>();
    for (Object element : asArray(value)) {
      Object member = element instanceof Map ? ((Map<?, ?>) element).get(key) : null;
      if (member instanceof List) {
        gathered.addAll((List<?>) member);
      } else if (member != null) {
        gathered.add(member);
      }
    }
    return gathered.isEmpty() ? null : gathered;
  }

  /** A single match comes as itself, even for a star. */
  private static @Nullable Object elements(@Nullable Object value, int[] indexes) {
    List<@Nullable Object> matches = Collections.singletonList(value);
    for (int index : indexes) {
      List<@Nullable Object> inner = new ArrayList<>();
      for (Object match : matches) {
        List<?> array = asArray(match);
        if (index == ALL) {
          inner.addAll(array);
        } else if (index < array.size()) {
          inner.add(array.get(index));
        }
      }
      matches = inner;
    }
    return matches.isEmpty() ? null : matches.size() == 1 ? matches.get(0) : matches;
  }

  private static List<?> asArray(@Nullable Object value) {
    return value instanceof List ? (List<?>) value : Collections.emptyList();
  }
}
