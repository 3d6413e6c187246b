package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.io.orc.Writer;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Fills tables from Java values. It writes ORC itself, which is far quicker than an INSERT. */
final class Tables {
  /** Each task takes a moment to start. */
  private static final int MAX_TASKS = 8;

  private Tables() {}

  /** Runs of the rows, in their order, so that several tasks read them. */
  static <R> List<List<R>> spread(List<R> rows) {
    int parts = Math.min(rows.size(), MAX_TASKS);
    return IntStream.range(0, parts)
        .mapToObj(
            part -> rows.subList(part * rows.size() / parts, (part + 1) * rows.size() / parts))
        .collect(toList());
  }

  /**
   * Creates or replaces a table, with a task for each part. They are stripes of one file, so that a
   * plain SELECT keeps their order.
   */
  static void create(
      EmbeddedHive hive,
      Path scratch,
      String name,
      String columns,
      List<? extends List<? extends List<?>>> parts)
      throws IOException {
    hive.lines("DROP TABLE IF EXISTS " + name);
    hive.lines(
        "CREATE TABLE "
            + name
            + " ("
            + columns
            + ") STORED AS ORC TBLPROPERTIES ('mapreduce.input.fileinputformat.split.maxsize' = '1')");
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
      for (List<? extends List<?>> stripe : parts) {
        for (List<?> row : stripe) {
          writer.addRow(HiveValues.of(row, rowType));
        }
        writer.writeIntermediateFooter();
      }
    }
    hive.lines("LOAD DATA LOCAL INPATH '" + file.toUri() + "' INTO TABLE " + name);
  }
}
