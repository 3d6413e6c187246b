package io.hivefn.testkit.session;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Folders;
import io.hivefn.testkit.backend.Column;
import io.hivefn.testkit.backend.OrcRows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Fills ORC tables from Java values. */
public final class Tables {
  /** Each task takes a moment to start. */
  private static final int MAX_TASKS = 8;

  private Tables() {}

  /** The settings under which each part of a table, and each file, gets a task of its own. */
  public static Map<String, String> taskForEachPart(Engine engine) {
    Map<String, String> settings = new HashMap<>();
    if (engine.isSpark()) {
      settings.put("spark.sql.files.openCostInBytes", "0");
      settings.put("spark.sql.files.minPartitionNum", String.valueOf(MAX_TASKS));
    } else if (engine.usesMapReduce()) {
      settings.put("hive.input.format", "org.apache.hadoop.hive.ql.io.HiveInputFormat");
    } else {
      settings.put("tez.grouping.min-size", "1");
      settings.put("tez.grouping.max-size", "1");
    }
    return settings;
  }

  /** Runs of the rows, in their order, so that several tasks read them. */
  public static <R> List<List<R>> spread(List<R> rows) {
    int parts = Math.min(rows.size(), MAX_TASKS);
    return IntStream.range(0, parts)
        .mapToObj(
            part -> rows.subList(part * rows.size() / parts, (part + 1) * rows.size() / parts))
        .collect(toList());
  }

  /** Creates or replaces a table that has no rows. */
  public static void create(Session session, String name, String columns) {
    session.lines("DROP TABLE IF EXISTS " + name);
    session.lines(
        "CREATE TABLE "
            + name
            + " ("
            + columns
            + ") STORED AS ORC TBLPROPERTIES ('mapreduce.input.fileinputformat.split.maxsize' = '1')");
  }

  /**
   * Creates or replaces a table. Its parts are stripes of one file, so that a plain SELECT keeps
   * their order.
   */
  public static void create(
      Session session, String name, String columns, List<? extends List<? extends List<?>>> parts) {
    create(session, name, columns, parts, 1);
  }

  /** The same with each part's rows so many times over. */
  public static void create(
      Session session,
      String name,
      String columns,
      List<? extends List<? extends List<?>>> parts,
      int copies) {
    create(session, name, columns);
    List<String> names = new ArrayList<>();
    List<TypeInfo> types = new ArrayList<>();
    for (Column column : session.columnsOf("SELECT * FROM " + name)) {
      names.add(column.name.replaceFirst(".*\\.", ""));
      types.add(TypeInfoUtils.getTypeInfoFromTypeString(column.type));
    }
    StructTypeInfo row = (StructTypeInfo) TypeInfoFactory.getStructTypeInfo(names, types);
    List<List<?>> stripes = new ArrayList<>();
    for (List<? extends List<?>> part : parts) {
      stripes.add(part.stream().map(values -> Values.asStruct(row, values)).collect(toList()));
    }
    // Every engine reads columns of these names by their position.
    String fileType =
        IntStream.range(0, types.size())
            .mapToObj(i -> "_col" + i + ":" + types.get(i))
            .collect(joining(",", "struct<", ">"));
    try {
      Path folder = Files.createTempDirectory(session.folder, "rows");
      String file = "file:" + folder.resolve("000000_0");
      session.send(new OrcRows(file, fileType, stripes, copies), none -> {});
      session.lines("LOAD DATA LOCAL INPATH '" + file + "' INTO TABLE " + name);
      Folders.delete(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
