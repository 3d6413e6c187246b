package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.PlannedQuery;
import io.hivefn.runtime.hive.engine.Spark;
import java.util.LinkedHashSet;
import java.util.Set;

/** Changes settings of the query being planned, where Hive would get a call wrong. */
public final class QuerySettings {
  private QuerySettings() {}

  /** {@code SimpleFetchOptimizer} makes a fetch task, which closes a function too late or never. */
  public static void insistOnTasks() {
    set("hive.fetch.task.conversion", "none");
  }

  /** {@code MetadataOnlyOptimizer} makes up one row for a table of which no column is read. */
  public static void insistOnAllRows() {
    set("hive.optimize.metadataonly", "false");
  }

  /** Keeps Hive from reading Parquet in batches. */
  static void insistOnParquetRows() {
    String key = "hive.vectorized.input.format.excludes";
    if (CurrentThread.hasSession() && !Spark.isRunning()) {
      Set<String> formats =
          new LinkedHashSet<>(PlannedQuery.settings().getTrimmedStringCollection(key));
      formats.add("org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat");
      set(key, String.join(",", formats));
    }
  }

  private static void set(String key, String value) {
    if (CurrentThread.hasSession() && !Spark.isRunning()) {
      PlannedQuery.settings().set(key, value);
    }
  }
}
