package io.hivefn.functions.json;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A type that JSON can hold, read from Spark's or Hive's spelling. Names keep their case. */
final class JsonType {
  /** Each with the words for it. */
  enum Kind {
    BOOLEAN("boolean"),
    TINYINT("tinyint|byte"),
    SMALLINT("smallint|short"),
    INT("int|integer"),
    BIGINT("bigint|long"),
    FLOAT("float|real"),
    DOUBLE("double"),
    DECIMAL("decimal|dec|numeric"),
    STRING("string"),
    CHAR("char|character"),
    VARCHAR("varchar"),
    BINARY("binary"),
    DATE("date"),
    TIMESTAMP("timestamp|timestamp_ltz"),
    ARRAY("array"),
    MAP("map"),
    STRUCT("struct");

    private final Pattern words;

    Kind(String words) {
      this.words = token("(?:" + words + ")\\b");
    }
  }

  private static final int MAX_DEPTH = 100;
  private static final String QUOTED = "`((?:[^`]|``)++)`";
  private static final String WORD = "([\\p{L}\\p{N}_]++)";
  private static final Pattern QUOTED_NAME = token(QUOTED + "\\s*:?");
  private static final Pattern HIVES_NAME = token("([\\p{L}\\p{N}_.$][\\p{L}\\p{N}_.$ ]*+)\\s*:");
  private static final Pattern SPARKS_NAME = token(WORD);
  private static final Pattern FIELD = token("(?:`|" + WORD + "\\s*[:\\w])");
  private static final Pattern REMARKS =
      token("(?:not\\s+null\\b\\s*)?(?:comment\\s*(['\"])(?:\\\\.|(?!\\1).)*+\\1)?");
  private static final Pattern DIGITS = token("(\\d{1,9})");

  final Kind kind;

  /** An array's element, a map's key and value, or a struct's fields. */
  final List<JsonType> parts = new ArrayList<>();

  final List<String> fieldNames = new ArrayList<>();

  /** A decimal's precision and scale, or the length of a char or a varchar. */
  final List<Integer> sizes = new ArrayList<>();

  private JsonType(Kind kind) {
    this.kind = kind;
  }

  /** Takes a type, or the fields of a struct without anything around them. */
  static JsonType parse(String spelling) {
    Cursor text = new Cursor("type", spelling);
    JsonType type = text.isAt(FIELD) ? struct(text, 0) : type(text, 0);
    if (!text.isAtEnd()) {
      throw text.error("the type should end");
    }
    return type;
  }

  private static JsonType type(Cursor text, int depth) {
    if (depth > MAX_DEPTH) {
      throw text.error("it is nested more than " + MAX_DEPTH + " deep");
    }
    JsonType type = new JsonType(kind(text));
    switch (type.kind) {
      case STRUCT:
        expect(text, '<');
        type = struct(text, depth);
        expect(text, '>');
        return type;
      case ARRAY:
      case MAP:
        expect(text, '<');
        if (type.kind == Kind.MAP) {
          if (!text.accept(Kind.STRING.words)) {
            throw text.error("the keys of a map must be strings, as JSON's are");
          }
          type.parts.add(new JsonType(Kind.STRING));
          expect(text, ',');
        }
        type.parts.add(type(text, depth + 1));
        expect(text, '>');
        return type;
      case DECIMAL:
        boolean hasSizes = accept(text, '(');
        type.sizes.add(hasSizes ? size(text) : 10);
        type.sizes.add(hasSizes && accept(text, ',') ? size(text) : 0);
        if (hasSizes) {
          expect(text, ')');
        }
        return type;
      case CHAR:
      case VARCHAR:
        expect(text, '(');
        type.sizes.add(size(text));
        expect(text, ')');
        return type;
      default:
        return type;
    }
  }

  private static Kind kind(Cursor text) {
    for (Kind kind : Kind.values()) {
      if (text.accept(kind.words)) {
        return kind;
      }
    }
    throw text.error(
        "a type that from_json reads, such as int, string or array<bigint>, should come");
  }

  private static JsonType struct(Cursor text, int depth) {
    JsonType struct = new JsonType(Kind.STRUCT);
    do {
      struct.fieldNames.add(fieldName(text));
      struct.parts.add(type(text, depth + 1));
      text.accept(REMARKS); // Spark too lets a field that is NOT NULL be NULL.
    } while (accept(text, ','));
    return struct;
  }

  private static String fieldName(Cursor text) {
    if (text.accept(QUOTED_NAME)) {
      return text.group(1).replace("``", "`");
    }
    if (!text.accept(HIVES_NAME)) {
      text.expect(SPARKS_NAME, "a field's name, in backquotes unless it is a plain word,");
    }
    return text.group(1).trim();
  }

  private static int size(Cursor text) {
    text.expect(DIGITS, "a number");
    return Integer.parseInt(text.group(1));
  }

  private static boolean accept(Cursor text, char sign) {
    return text.accept(token("\\" + sign));
  }

  private static void expect(Cursor text, char sign) {
    text.expect(token("\\" + sign), "'" + sign + "'");
  }

  private static Pattern token(String regex) {
    return Pattern.compile("\\s*+" + regex + "\\s*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }

  /** As Hive spells it. */
  @Override
  public String toString() {
    String name = kind.name().toLowerCase(Locale.ROOT);
    if (!sizes.isEmpty()) {
      return sizes.stream().map(String::valueOf).collect(joining(",", name + "(", ")"));
    }
    return parts.isEmpty()
        ? name
        : IntStream.range(0, parts.size())
            .mapToObj(i -> labelOf(i) + parts.get(i))
            .collect(joining(",", name + "<", ">"));
  }

  private String labelOf(int part) {
    return kind == Kind.STRUCT ? "`" + fieldNames.get(part).replace("`", "``") + "`:" : "";
  }
}
