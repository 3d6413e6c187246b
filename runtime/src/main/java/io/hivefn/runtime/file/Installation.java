package io.hivefn.runtime.file;

import io.hivefn.runtime.engine.Spark;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hive.conf.HiveConf;

/** Whether there is a cluster at all. Without one, the local disk is the users' own file system. */
final class Installation {
  private Installation() {}

  /** The site's settings must agree with the session's, which a user can change with SET. */
  static boolean isOneMachine(Configuration session) {
    return isLocal(session) && (Spark.isRunning() || isLocal(new HiveConf()));
  }

  private static boolean isLocal(Configuration conf) {
    return "file".equals(FileSystem.getDefaultUri(conf).getScheme());
  }
}
