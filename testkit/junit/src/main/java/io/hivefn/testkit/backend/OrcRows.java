package io.hivefn.testkit.backend;

import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.io.orc.Writer;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.hive.serde2.typeinfo.VarcharTypeInfo;
import org.jspecify.annotations.Nullable;

/** Writes an ORC file with the engine's own writer, which is far quicker than an INSERT. */
public final class OrcRows implements Request {
  private static final long serialVersionUID = 1;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSSSSS");

  private final String file;
  private final String rowType;
  private final ArrayList<List<?>> stripes;
  private final int copies;

  /**
   * Takes the rows of each stripe, which holds them so many times over. A struct is a List, and
   * each other value has just the class that the type table gives for its type.
   */
  public OrcRows(String file, String rowType, List<? extends List<?>> stripes, int copies) {
    this.file = file;
    this.rowType = rowType;
    this.stripes = new ArrayList<>(stripes);
    this.copies = copies;
  }

  @Override
  public void run(Backend backend, Results results) throws Exception {
    TypeInfo type = TypeInfoUtils.getTypeInfoFromTypeString(rowType);
    Writer writer =
        OrcFile.createWriter(
            new Path(file),
            OrcFile.writerOptions(new Configuration())
                .inspector(TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(type)));
    try {
      for (List<?> stripe : stripes) {
        List<@Nullable Object> rows = new ArrayList<>();
        for (Object row : stripe) {
          rows.add(forHive(row, type));
        }
        for (int copy = 0; copy < copies; copy++) {
          for (Object row : rows) {
            writer.addRow(row);
          }
        }
        writer.writeIntermediateFooter();
      }
    } finally {
      writer.close(); // It is no Closeable on older Hives.
    }
  }

  /** The object that Hive's Java inspectors read. */
  private static @Nullable Object forHive(@Nullable Object value, TypeInfo type) throws Exception {
    if (value instanceof Map) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        entries.put(
            forHive(entry.getKey(), ((MapTypeInfo) type).getMapKeyTypeInfo()),
            forHive(entry.getValue(), ((MapTypeInfo) type).getMapValueTypeInfo()));
      }
      return entries;
    }
    if (value instanceof List) {
      List<@Nullable Object> parts = new ArrayList<>();
      for (Object part : (List<?>) value) {
        parts.add(forHive(part, typeOfPart(type, parts.size())));
      }
      return parts;
    }
    return value == null ? null : forHive(value, (PrimitiveTypeInfo) type);
  }

  private static TypeInfo typeOfPart(TypeInfo type, int index) throws Exception {
    return type instanceof StructTypeInfo
        ? (TypeInfo) ((List<?>) Reflection.get(type, "getAllStructFieldTypeInfos")).get(index)
        : ((ListTypeInfo) type).getListElementTypeInfo();
  }

  private static @Nullable Object forHive(Object value, PrimitiveTypeInfo type) throws Exception {
    switch (type.getPrimitiveCategory().name()) {
      case "CHAR":
        return new HiveChar((String) value, ((CharTypeInfo) type).getLength());
      case "VARCHAR":
        return new HiveVarchar((String) value, ((VarcharTypeInfo) type).getLength());
      case "DECIMAL":
        return HiveDecimal.create((BigDecimal) value);
      case "DATE":
        return Reflection.call(type.getPrimitiveJavaClass(), "valueOf", value.toString());
      case "TIMESTAMP":
        return Reflection.call(
            type.getPrimitiveJavaClass(), "valueOf", TIME.format((TemporalAccessor) value));
      default:
        return value;
    }
  }

  @Override
  public String toString() {
    return "writing rows of " + rowType;
  }
}
