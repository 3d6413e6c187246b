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
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A path. Its steps mean what they do to Hive's {@code get_json_object}, oddities included. */
final class JsonPath {
  private static final Pattern PLAIN_KEY = Pattern.compile("\\.(?!\\*(?:[.\\[]|\\z))([^.\\[\\]]+)");
  private static final Pattern QUOTED_KEY =
      Pattern.compile("\\[(['\"])((?:\\\\.|(?!\\1).)*+)\\1]", Pattern.DOTALL);
  private static final Pattern ESCAPE = Pattern.compile("\\\\(['\"\\\\])");
  private static final Pattern INDEX = Pattern.compile("\\[(\\d+|\\*)]");

  /** Hive takes {@code $.[0]} for {@code $[0]}. */
  private static final Pattern ROOT = Pattern.compile("\\$(\\.(?=\\[[\\d*]))?");

  private static final int ALL = -1;

  /** A key, then any number of indexes. Only the first step can lack the key. */
  private static final class Step {
    final @Nullable String key;
    final int[] indexes;

    Step(@Nullable String key, int[] indexes) {
      this.key = key;
      this.indexes = indexes;
    }
  }

  private final List<Step> steps = new ArrayList<>();
  private final String[] keys;
  private final boolean startsInArray;

  JsonPath(String path) {
    Cursor text = new Cursor("path", path);
    text.expect(ROOT, "$");
    int[] ofRoot = indexes(text);
    startsInArray = ofRoot.length > 0;
    if (startsInArray) {
      steps.add(new Step(null, ofRoot));
    }
    while (!text.isAtEnd()) {
      steps.add(new Step(key(text), indexes(text)));
    }
    keys = steps.stream().map(step -> step.key).filter(Objects::nonNull).toArray(String[]::new);
  }

  private static String key(Cursor text) {
    if (text.accept(QUOTED_KEY)) {
      return ESCAPE.matcher(text.group(2)).replaceAll("$1");
    }
    text.expect(PLAIN_KEY, ".key, ['key'], [*] or an index from [0] up");
    return text.group(1);
  }

  private static int[] indexes(Cursor text) {
    IntStream.Builder found = IntStream.builder();
    while (text.accept(INDEX)) {
      // The cast takes a number that is too large to the largest, which no array reaches.
      found.add(text.group(1).equals("*") ? ALL : (int) Double.parseDouble(text.group(1)));
    }
    return found.build().toArray();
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
