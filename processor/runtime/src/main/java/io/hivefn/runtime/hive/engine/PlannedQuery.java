package io.hivefn.runtime.hive.engine;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.session.Reflection;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.session.SessionState;

/** The settings of the query that this thread of Hive is planning. */
public final class PlannedQuery {
  private PlannedQuery() {}

  /** What tells it from all others of its thread. */
  public static Object identity() {
    // Hive makes this object anew for each query, even if the time is the same.
    Object start = Reflection.call(SessionState.get(), "getQueryCurrentTimestamp");
    return Arrays.asList(start, System.identityHashCode(start));
  }

  public static Configuration settings() {
    // HiveServer2 plans with a copy of the session's settings, which only this object shows.
    // Hive.get() would connect to the metastore if there were none.
    Hive planner =
        (Hive)
            ((ThreadLocal<?>) requireNonNull(Reflection.field(Hive.class, "hiveDB", Hive.class)))
                .get();
    return planner != null ? planner.getConf() : SessionState.get().getConf();
  }
}
