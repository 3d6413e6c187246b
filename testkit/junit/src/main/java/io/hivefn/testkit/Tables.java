package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
  private static final int MAX_FILES = 8;

  private Tables() {}

  /** Runs of the rows, in their order, so that several tasks read them. */
  static <R> List<List<R>> spread(List<R> rows) {
    int files = Math.min(rows.size(), MAX_FILES);
    return IntStream.range(0, files)
        .mapToObj(
            file -> rows.subList(file * rows.size() / files, (file + 1) * rows.size() / files))
        .collect(toList());
  }

  /** Creates or replaces a table, with a file for each list of rows. */
  static void create(
      EmbeddedHive hive,
      Path scratch,
      String name,
      String columns,
      List<? extends List<? extends List<?>>> files)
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
    Path folder = Files.createTempDirectory(scratch, "rows");
    OrcFile.WriterOptions options =
        OrcFile.writerOptions(new Configuration())
            .inspector(TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(rowType));
    for (int i = 0; i < files.size(); i++) {
      Path file = folder.resolve(String.format(Locale.ROOT, "%06d_0", i));
      try (Writer writer =
          OrcFile.createWriter(new org.apache.hadoop.fs.Path(file.toUri()), options)) {
        for (List<?> row : files.get(i)) {
          writer.addRow(HiveValues.of(row, rowType));
        }
      }
    }
    if (!files.isEmpty()) {
      hive.lines("LOAD DATA LOCAL INPATH '" + folder.toUri() + "' INTO TABLE " + name);
    }
  }
}
