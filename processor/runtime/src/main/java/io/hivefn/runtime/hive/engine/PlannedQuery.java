package io.hivefn.runtime.hive.engine;

import static java.util.Objects.requireNonNull;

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
            ((ThreadLocal<?>) requireNonNull(Reflection.field(Hive.class, "hiveDB", Hive.class)))
                .get();
    return planner != null ? planner.getConf() : SessionState.get().getConf();
  }

  /** Null if it is unset, and the engine has no default for it. */
  public static @Nullable String setting(Configuration settings, String key) {
    String value = settings.get(key);
    return value == null && Spark.isRunning() ? Spark.defaultOf(key) : value;
  }

  /** The zone in which the session shows an instant; null on a Hive without such a type. */
  public static @Nullable String zone() {
    if (Spark.isRunning()) {
      return Spark.sessionZone();
    }
    return HiveClasses.mentions("conf/HiveConf", "getLocalTimeZone")
        ? ((ZoneId) Reflection.call(SessionState.get().getConf(), "getLocalTimeZone")).getId()
        : null;
  }
}
