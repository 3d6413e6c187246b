package io.hivefn.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.io.orc.Writer;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Fills tables from Java values. It writes ORC itself, which is far quicker than an INSERT. */
final class Tables {
  private Tables() {}

  static void create(
      EmbeddedHive hive,
      Path scratch,
      String name,
      String columns,
      Iterable<? extends List<?>> rows)
      throws IOException {
    hive.lines("DROP TABLE IF EXISTS " + name);
    hive.lines("CREATE TABLE " + name + " (" + columns + ") STORED AS ORC");
    List<String> names = new ArrayList<>();
    List<TypeInfo> types = new ArrayList<>();
    hive.execute(
        "DESCRIBE " + name,
        column -> {
          names.add(column.get(0));
          types.add(TypeInfoUtils.getTypeInfoFromTypeString(column.get(1)));
        });
    TypeInfo rowType = TypeInfoFactory.getStructTypeInfo(names, types);
    Path file = Files.createTempDirectory(scratch, "rows").resolve("000000_0");
    OrcFile.WriterOptions options =
        OrcFile.writerOptions(new Configuration())
            .inspector(TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(rowType));
    try (Writer writer =
        OrcFile.createWriter(new org.apache.hadoop.fs.Path(file.toUri()), options)) {
      for (List<?> row : rows) {
        writer.addRow(HiveValues.of(row, rowType));
      }
    }
    hive.lines("LOAD DATA LOCAL INPATH '" + file.toUri() + "' INTO TABLE " + name);
  }
}
