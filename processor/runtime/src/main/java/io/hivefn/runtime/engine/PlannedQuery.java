package io.hivefn.runtime.engine;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.sql.SqlKind;
import java.time.ZoneId;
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

  private static void setOnHive(String key, String value) {
    if (Whereabouts.hasSession() && !Spark.isRunning()) {
      settings().set(key, value);
    }
  }
}
