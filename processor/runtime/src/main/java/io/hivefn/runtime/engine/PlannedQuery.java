package io.hivefn.runtime.engine;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.sql.SqlKind;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** The settings of the query that this thread is planning. */
public final class PlannedQuery {
  private PlannedQuery() {}

  public static Configuration settings() {
    if (Spark.isRunning()) {
      return Spark.sessionConfiguration();
    }
    // HiveServer2 plans with a copy of the session's settings, which only this object shows.
    // Hive.get() would connect to the metastore if there were none.
    Hive planner =
        (Hive)
            ((ThreadLocal<?>) requireNonNull(Members.field(Hive.class, "hiveDB", Hive.class)))
                .get();
    return planner != null ? planner.getConf() : SessionState.get().getConf();
  }

  /** Null if it is unset, and the engine has no default for it. */
  public static @Nullable String setting(Configuration settings, String key) {
    String value = settings.get(key);
    return value == null && Spark.isRunning() ? Spark.defaultOf(key) : value;
  }

  /** The zone in which Hive shows an instant; null on an engine without such a type. */
  public static @Nullable String localZone() {
    return SqlKind.TIMESTAMP_WITH_LOCAL_TIME_ZONE.isMissing()
        ? null
        : ((ZoneId) Members.call(SessionState.get().getConf(), "getLocalTimeZone")).getId();
  }

  /**
   * Keeps Hive from running the query as a fetch task, which closes a function too late or never.
   */
  public static void insistOnTasks() {
    setOnHive("hive.fetch.task.conversion", "none");
  }

  /** Keeps Hive from making up one row for a table of which the query reads no column. */
  public static void insistOnAllRows() {
    setOnHive("hive.optimize.metadataonly", "false");
  }

  /** Keeps Hive from reading Parquet in batches. */
  static void insistOnParquetRows() {
    String key = "hive.vectorized.input.format.excludes";
    String parquet = "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat";
    if (Whereabouts.hasSession()) {
      Set<String> formats = new LinkedHashSet<>(settings().getTrimmedStringCollection(key));
      formats.add(parquet);
      setOnHive(key, String.join(",", formats));
    }
  }

  /**
   * Whether {@code HiveRexExecutorImpl.reduce} is asking. If a call may not be folded, that builds
   * it anew under the name in its {@code @Description}, which may be no function or another. It
   * leaves alone one that may be folded and gives a result of no SQL type.
   */
  public static boolean renamesUnfoldedCall() {
    return Callers.isOptimizerFolding();
  }

  private static void setOnHive(String key, String value) {
    if (Whereabouts.hasSession() && !Spark.isRunning()) {
      settings().set(key, value);
    }
  }
}
