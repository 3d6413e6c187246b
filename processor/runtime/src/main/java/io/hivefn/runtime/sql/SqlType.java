package io.hivefn.runtime.sql;

import io.hivefn.runtime.common.ValueException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.jspecify.annotations.Nullable;

/** A SQL type, apart from the form its values take and from any version of Hive's own model. */
public final class SqlType {
  public static final int MAX_PRECISION = 38;

  private final SqlKind kind;
  private final String text;

  /** A decimal's digits, or the length of a char or a varchar that was parsed. */
  public final int precision;

  public final int scale;

  /** An array's element, a map's key and value, or a struct's fields. */
  public final List<SqlType> parts;

  public final List<String> fieldNames;

  private SqlType(
      SqlKind kind,
      String text,
      int precision,
      int scale,
      List<SqlType> parts,
      List<String> fieldNames) {
    this.kind = kind;
    this.text = text;
    this.precision = precision;
    this.scale = scale;
    this.parts = Collections.unmodifiableList(parts);
    this.fieldNames = Collections.unmodifiableList(fieldNames);
  }

  /** A primitive type without parameters. */
  public static SqlType of(SqlKind kind) {
    return primitive(kind, kind.toString(), 0, 0);
  }

  /** The type of the values that an inspector reads. */
  public static SqlType of(ObjectInspector inspector) {
    List<SqlType> parts = new ArrayList<>();
    List<String> names = new ArrayList<>();
    SqlKind kind = SqlKind.OTHER;
    if (inspector instanceof PrimitiveObjectInspector) {
      PrimitiveObjectInspector primitive = (PrimitiveObjectInspector) inspector;
      kind = SqlKind.of(primitive.getPrimitiveCategory());
      if (kind == SqlKind.DECIMAL) {
        DecimalTypeInfo info = (DecimalTypeInfo) primitive.getTypeInfo();
        return decimal(info.precision(), info.scale());
      }
    } else if (inspector instanceof ListObjectInspector) {
      kind = SqlKind.ARRAY;
      parts.add(of(((ListObjectInspector) inspector).getListElementObjectInspector()));
    } else if (inspector instanceof MapObjectInspector) {
      kind = SqlKind.MAP;
      parts.add(of(((MapObjectInspector) inspector).getMapKeyObjectInspector()));
      parts.add(of(((MapObjectInspector) inspector).getMapValueObjectInspector()));
    } else if (inspector instanceof StructObjectInspector) {
      kind = SqlKind.STRUCT;
      for (StructField field : ((StructObjectInspector) inspector).getAllStructFieldRefs()) {
        names.add(field.getFieldName());
        parts.add(of(field.getFieldObjectInspector()));
      }
    }
    return new SqlType(kind, inspector.getTypeName(), 0, 0, parts, names);
  }

  static SqlType primitive(SqlKind kind, String text, int precision, int scale) {
    return new SqlType(
        kind, text, precision, scale, Collections.emptyList(), Collections.emptyList());
  }

  public static SqlType decimal(int precision, int scale) {
    return primitive(SqlKind.DECIMAL, "decimal(" + precision + "," + scale + ")", precision, scale);
  }

  public SqlKind kind() {
    return kind;
  }

  /** Whether this type, or any part of it, is of the given kind. */
  public boolean contains(SqlKind wanted) {
    return kind == wanted || parts.stream().anyMatch(part -> part.contains(wanted));
  }

  public boolean containsCollection() {
    return contains(SqlKind.ARRAY) || contains(SqlKind.MAP);
  }

  /** Whether Hive's vectorizer may hold this type as a scaled long. */
  public boolean isShortDecimal() {
    return kind == SqlKind.DECIMAL && precision <= 18;
  }

  /** Whether some values of this type do not fit Hive's default of decimal(38,18). */
  public boolean exceedsDefaultDecimal() {
    return kind == SqlKind.DECIMAL && (precision - scale > 20 || scale > 18);
  }

  /** The narrowest type that both this and the other feed, or null if there is none. */
  public @Nullable SqlType widenedBy(SqlType other) {
    if (other.kind == SqlKind.VOID) {
      return this;
    }
    if (kind == SqlKind.VOID) {
      return other;
    }
    if (!parts.isEmpty() || !other.parts.isEmpty()) {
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
    if (kind != other.kind || !fieldNames.equals(other.fieldNames)) {
      return null;
    }
    List<SqlType> widened = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      SqlType part = parts.get(i).widenedBy(other.parts.get(i));
      if (part == null) {
        return null;
      }
      widened.add(part);
    }
    return nested(kind, widened, fieldNames);
  }

  static SqlType nested(SqlKind kind, List<SqlType> parts, List<String> fieldNames) {
    StringJoiner spelled = new StringJoiner(",", kind + "<", ">");
    for (int i = 0; i < parts.size(); i++) {
      spelled.add((fieldNames.isEmpty() ? "" : fieldNames.get(i) + ":") + parts.get(i));
    }
    return new SqlType(kind, spelled.toString(), 0, 0, parts, fieldNames);
  }

  /** The decimal type that holds this type's numbers, or those of its elements. */
  public SqlType asDecimal() {
    if (kind == SqlKind.ARRAY) {
      return parts.get(0).asDecimal();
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
