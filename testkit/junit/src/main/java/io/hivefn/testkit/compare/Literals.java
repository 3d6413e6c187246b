package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.Printer;
import io.hivefn.testkit.session.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Hex;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Writes values as SQL of just their type. */
public final class Literals {
  private final Engine engine;

  public Literals(Engine engine) {
    this.engine = engine;
  }

  public String of(TypeInfo type, @Nullable Object value) {
    Object typed = Values.as(type, value);
    if (typed == null) {
      return nullOf(type);
    }
    if (type instanceof StructTypeInfo) {
      return struct((StructTypeInfo) type, (List<?>) typed);
    }
    if (type instanceof ListTypeInfo) {
      TypeInfo element = ((ListTypeInfo) type).getListElementTypeInfo();
      return collection(type, "array", ((List<?>) typed).stream().map(each -> of(element, each)));
    }
    if (type instanceof MapTypeInfo) {
      MapTypeInfo map = (MapTypeInfo) type;
      return collection(
          type,
          "map",
          ((Map<?, ?>) typed)
              .entrySet().stream()
                  .flatMap(
                      entry ->
                          Stream.of(
                              of(map.getMapKeyTypeInfo(), entry.getKey()),
                              of(map.getMapValueTypeInfo(), entry.getValue()))));
    }
    return primitive((PrimitiveTypeInfo) type, typed);
  }

  /** Hive casts only to primitive types. */
  private String nullOf(TypeInfo type) {
    return type instanceof PrimitiveTypeInfo || engine.isSpark()
        ? "CAST(NULL AS " + type + ")"
        : "if(false, " + holdingNull(type) + ", NULL)";
  }

  private String holdingNull(TypeInfo type) {
    if (type instanceof ListTypeInfo) {
      return "array(" + nullOf(((ListTypeInfo) type).getListElementTypeInfo()) + ")";
    }
    if (type instanceof MapTypeInfo) {
      MapTypeInfo map = (MapTypeInfo) type;
      return "map("
          + nullOf(map.getMapKeyTypeInfo())
          + ", "
          + nullOf(map.getMapValueTypeInfo())
          + ")";
    }
    StructTypeInfo struct = (StructTypeInfo) type;
    return struct(struct, Arrays.asList(new Object[struct.getAllStructFieldNames().size()]));
  }

  private String struct(StructTypeInfo type, List<?> fields) {
    return IntStream.range(0, fields.size())
        .mapToObj(
            i ->
                quoted(type.getAllStructFieldNames().get(i))
                    + ", "
                    + of(type.getAllStructFieldTypeInfos().get(i), fields.get(i)))
        .collect(joining(", ", "named_struct(", ")"));
  }

  /**
   * Hive can write an empty collection only of strings. The library's from_json makes the others.
   */
  private String collection(TypeInfo type, String function, Stream<String> items) {
    String call = items.collect(joining(", ", function + "(", ")"));
    if (!call.equals(function + "()")) {
      return call;
    }
    if (engine.isSpark()) {
      return "CAST(" + call + " AS " + type + ")";
    }
    return type.toString().matches("\\w+<string(,string)?>")
        ? call
        : "from_json('" + (function.equals("map") ? "{}" : "[]") + "', '" + type + "')";
  }

  /** A plain literal where there is one, since Hive 4.1 takes no cast for a constant. */
  private String primitive(PrimitiveTypeInfo type, Object value) {
    String text = Printer.cellOf(value);
    String cast = "CAST(" + quoted(text) + " AS " + type + ")";
    switch (type.getPrimitiveCategory()) {
      case BOOLEAN:
        return text;
      case BYTE:
        return value.equals(Byte.MIN_VALUE) ? cast : text + "Y";
      case SHORT:
        return value.equals(Short.MIN_VALUE) ? cast : text + "S";
      case INT:
        return value.equals(Integer.MIN_VALUE) ? cast : text;
      case LONG:
        return value.equals(Long.MIN_VALUE) ? cast : text + "L";
      case DOUBLE:
        boolean isPlain = text.matches("-?\\d+\\.\\d+") && !text.equals("-0.0");
        return isPlain ? text + (engine.compareTo(Engine.HIVE_2_3) < 0 ? "" : "D") : cast;
      case STRING:
        return quoted(text);
      case DATE:
        return "DATE " + quoted(text);
      case BINARY:
        return "unhex('" + Hex.encodeHexString((byte[]) value) + "')";
      default:
        return cast;
    }
  }

  /** Clients split at a semicolon, and put a variable's value for a dollar and a brace. */
  static String quoted(String text) {
    StringBuilder sql = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int escape = "\\'\n\t\r".indexOf(c);
      if (escape >= 0) {
        sql.append('\\').append("\\'ntr".charAt(escape));
      } else if (c < ' ' || c == ';' || text.startsWith("${", i)) {
        sql.append(String.format("\\%03o", (int) c));
      } else {
        sql.append(c);
      }
    }
    return sql.append('\'').toString();
  }
}
