package io.hivefn.runtime.core.sql;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A SQL type, apart from the form its values take. It is plain data, so that plans carry it. */
public final class SqlType implements Serializable {
  private static final long serialVersionUID = 1;

  public static final int MAX_PRECISION = 38;

  /** A timestamp without a zone, on an engine whose plain one is an instant. */
  public static final String WALL_CLOCK = "timestamp_ntz";

  private final SqlKind kind;
  private final String text;
  private final int precision;
  private final int scale;
  private final SqlType[] parts;
  private final String[] fieldNames;

  @SuppressWarnings("unused") // A serializer calls it.
  private SqlType() {
    this(SqlKind.VOID, "", 0, 0);
  }

  private SqlType(SqlKind kind, String text, int precision, int scale) {
    this(kind, text, precision, scale, new SqlType[0], new String[0]);
  }

  private SqlType(
      SqlKind kind, String text, int precision, int scale, SqlType[] parts, String[] fieldNames) {
    this.kind = kind;
    this.text = text;
    this.precision = precision;
    this.scale = scale;
    this.parts = parts;
    this.fieldNames = fieldNames;
  }

  /** A primitive type without parameters. */
  public static SqlType of(SqlKind kind) {
    return spelled(kind, kind.toString(), 0);
  }

  /** One that has another name than its kind, such as a varchar of a length. */
  public static SqlType spelled(SqlKind kind, String text, int length) {
    return new SqlType(kind, text, length, 0);
  }

  public static SqlType decimal(int precision, int scale) {
    return new SqlType(
        SqlKind.DECIMAL, "decimal(" + precision + "," + scale + ")", precision, scale);
  }

  public SqlKind kind() {
    return kind;
  }

  /** A decimal's digits, or the length of a char or a varchar. */
  public int precision() {
    return precision;
  }

  public int scale() {
    return scale;
  }

  /** Whether it is a string that is padded to its length. */
  public boolean isChar() {
    return precision > 0 && text.startsWith("char");
  }

  /** An array's element, a map's key and value, or a struct's fields. */
  public List<SqlType> parts() {
    return Collections.unmodifiableList(Arrays.asList(parts));
  }

  public List<String> fieldNames() {
    return Collections.unmodifiableList(Arrays.asList(fieldNames));
  }

  /** Whether this type, or any part of it, is of the given kind. */
  public boolean contains(SqlKind wanted) {
    return kind == wanted || parts().stream().anyMatch(part -> part.contains(wanted));
  }

  public boolean containsCollection() {
    return contains(SqlKind.ARRAY) || contains(SqlKind.MAP);
  }

  /** The narrowest type that both this and the other feed, or null if there is none. */
  public @Nullable SqlType widenedBy(SqlType other) {
    if (other.kind == SqlKind.VOID) {
      return this;
    }
    if (kind == SqlKind.VOID) {
      return other;
    }
    if (parts.length > 0 || other.parts.length > 0) {
      return widenedPartsBy(other);
    }
    // Text can hold any number, but not every text is a number.
    boolean otherIsWider =
        kind != SqlKind.STRING && kind.distanceTo(other.kind) != Distance.REFUSED;
    SqlType wider = otherIsWider ? other : this;
    SqlType narrower = otherIsWider ? this : other;
    if (narrower.kind.distanceTo(wider.kind) == Distance.REFUSED) {
      return null;
    }
    if (wider.kind != SqlKind.DECIMAL) {
      return wider;
    }
    int whole = Math.max(wholeDigits(), other.wholeDigits());
    int fraction = Math.min(Math.max(scale, other.scale), MAX_PRECISION - whole);
    return decimal(whole + fraction, fraction);
  }

  private @Nullable SqlType widenedPartsBy(SqlType other) {
    if (kind != other.kind || !Arrays.equals(fieldNames, other.fieldNames)) {
      return null;
    }
    List<SqlType> widened = new ArrayList<>();
    for (int i = 0; i < parts.length; i++) {
      SqlType part = parts[i].widenedBy(other.parts[i]);
      if (part == null) {
        return null;
      }
      widened.add(part);
    }
    return nested(kind, widened, fieldNames());
  }

  /** An array or a map has no names of fields. */
  public static SqlType nested(SqlKind kind, List<SqlType> parts, List<String> fieldNames) {
    StringJoiner spelled = new StringJoiner(",", kind + "<", ">");
    for (int i = 0; i < parts.size(); i++) {
      spelled.add((fieldNames.isEmpty() ? "" : fieldNames.get(i) + ":") + parts.get(i));
    }
    return new SqlType(
        kind,
        spelled.toString(),
        0,
        0,
        parts.toArray(new SqlType[0]),
        fieldNames.toArray(new String[0]));
  }

  /** The decimal type that holds this type's numbers, or those of its elements. */
  public SqlType asDecimal() {
    if (kind == SqlKind.ARRAY) {
      return parts[0].asDecimal();
    }
    if (kind.distanceTo(SqlKind.DECIMAL) == Distance.REFUSED) {
      throw new ValueException("a " + this + " has no precision and scale; cast it to a decimal");
    }
    return decimal(Math.max(1, wholeDigits() + scale), scale);
  }

  private int wholeDigits() {
    switch (kind) {
      case TINYINT:
        return 3;
      case SMALLINT:
        return 5;
      case INT:
        return 10;
      case BIGINT:
        return 19;
      default:
        return precision - scale;
    }
  }

  @Override
  public String toString() {
    return text;
  }
}
