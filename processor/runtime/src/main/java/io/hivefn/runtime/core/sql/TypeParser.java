package io.hivefn.runtime.core.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a type as Hive spells it. Hive's own parser differs by version, and has no depth limit. */
public final class TypeParser {
  private static final int MAX_DEPTH = 100;
  private static final int QUOTED_CHARACTERS = 200;

  private final String text;
  private int position;

  private TypeParser(String text) {
    this.text = text;
  }

  /** Throws a {@link ValueException} that says where the text goes wrong. */
  public static SqlType parse(String text) {
    TypeParser parser = new TypeParser(text);
    SqlType type = parser.type(0);
    if (parser.skipSpace() < text.length()) {
      throw parser.error("the type should end");
    }
    return type;
  }

  private SqlType type(int depth) {
    if (depth > MAX_DEPTH) {
      throw error("it is nested more than " + MAX_DEPTH + " deep");
    }
    int start = skipSpace();
    String name = name().replaceAll(" +", " ");
    switch (name) {
      case "array":
        expect('<');
        return closed(
            SqlKind.ARRAY, Collections.singletonList(type(depth + 1)), Collections.emptyList());
      case "map":
        return map(depth);
      case "struct":
        return struct(depth);
      case "decimal":
        return decimal();
      case "char":
      case "varchar":
        expect('(');
        int length = number(1, name.equals("char") ? 255 : 65_535);
        expect(')');
        return SqlType.spelled(SqlKind.STRING, name + "(" + length + ")", length);
      case SqlType.WALL_CLOCK:
        return SqlType.spelled(SqlKind.TIMESTAMP, name, 0);
      case "integer":
        return SqlType.of(SqlKind.INT);
      default:
        if (SqlKind.named(name) != SqlKind.OTHER) {
          return SqlType.of(SqlKind.named(name));
        }
        position = start;
        throw error("a type such as int, string or array<bigint> should come");
    }
  }

  private SqlType map(int depth) {
    expect('<');
    int start = skipSpace();
    SqlType key = type(depth + 1);
    if (!key.parts().isEmpty()) {
      position = start;
      throw error("a map's key must be of a primitive type");
    }
    expect(',');
    return closed(SqlKind.MAP, Arrays.asList(key, type(depth + 1)), Collections.emptyList());
  }

  private SqlType struct(int depth) {
    expect('<');
    Set<String> names = new LinkedHashSet<>();
    List<SqlType> parts = new ArrayList<>();
    do {
      int start = skipSpace();
      String name = accept('`') ? quotedName() : name();
      if (name.isEmpty() || !names.add(name)) {
        position = start;
        throw error(
            name.isEmpty() ? "a field's name should come" : "a second field is named " + name);
      }
      expect(':');
      parts.add(type(depth + 1));
    } while (accept(','));
    return closed(SqlKind.STRUCT, parts, new ArrayList<>(names));
  }

  private SqlType closed(SqlKind kind, List<SqlType> parts, List<String> names) {
    expect('>');
    return SqlType.nested(kind, parts, names);
  }

  private SqlType decimal() {
    if (!accept('(')) {
      return SqlType.decimal(10, 0);
    }
    int precision = number(1, SqlType.MAX_PRECISION);
    int scale = accept(',') ? number(0, precision) : 0;
    expect(')');
    return SqlType.decimal(precision, scale);
  }

  private int number(int least, int most) {
    int start = skipSpace();
    String digits = name();
    if (!digits.matches("[0-9]{1,9}")
        || Integer.parseInt(digits) < least
        || Integer.parseInt(digits) > most) {
      position = start;
      throw error("a number from " + least + " to " + most + " should come");
    }
    return Integer.parseInt(digits);
  }

  /** Only the characters that Hive can read again from its own plans. */
  private String name() {
    int start = position;
    while (position < text.length()
        && (Character.isLetterOrDigit(text.charAt(position))
            || "_.$ ".indexOf(text.charAt(position)) >= 0)) {
      position++;
    }
    return text.substring(start, position).trim().toLowerCase(Locale.ROOT);
  }

  /** Any characters. Hive can pick such a field, but cannot show or store its whole struct. */
  private String quotedName() {
    int start = position;
    while (position < text.length()
        && (text.charAt(position) != '`' || text.startsWith("``", position))) {
      position += text.charAt(position) == '`' ? 2 : 1;
    }
    String name = text.substring(start, position).replace("``", "`");
    expect('`');
    return name.toLowerCase(Locale.ROOT);
  }

  private boolean accept(char wanted) {
    boolean found = skipSpace() < text.length() && text.charAt(position) == wanted;
    position += found ? 1 : 0;
    return found;
  }

  private void expect(char wanted) {
    if (!accept(wanted)) {
      throw error("'" + wanted + "' should come");
    }
  }

  private int skipSpace() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position;
  }

  private ValueException error(String problem) {
    String shown =
        text.length() > QUOTED_CHARACTERS ? text.substring(0, QUOTED_CHARACTERS) + "..." : text;
    return new ValueException(
        "'" + shown + "' is not a SQL type: at character " + (position + 1) + ", " + problem);
  }
}
