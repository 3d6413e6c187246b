package io.hivefn.runtime.hive.engine;

import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.session.SessionHost;
import io.hivefn.runtime.spark.host.RunningSpark;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Where this thread is: at planning, in a task, or in some other process of the engine. */
public final class CurrentThread {
  private CurrentThread() {}

  /** Whether the query's session is at hand. What a task needs of it must be noted now. */
  public static boolean hasSession() {
    if (Spark.isRunning()) {
      return !RunningSpark.isInTask();
    }
    return HiveClasses.exists("ql/session/SessionState")
        && SessionState.get() != null
        && MapredContext.get() == null;
  }

  /** A task, or Tez's master, on YARN. */
  public static boolean isInContainer() {
    return SessionHost.isOnYarn() && !hasSession();
  }

  public static boolean isInLlapDaemon() {
    return HiveClasses.exists("llap/io/api/LlapProxy")
        && Boolean.TRUE.equals(
            Reflection.callStatic("org.apache.hadoop.hive.llap.io.api.LlapProxy", "isDaemon"));
  }
}
