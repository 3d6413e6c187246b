package io.hivefn.runtime.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.security.PrivilegedExceptionAction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * The user behind a HiveServer2 session. With {@code hive.server2.enable.doAs=false} the server and
 * its tasks read with the server's rights, which are far wider than the user's.
 */
public final class QueryingUser {
  /** Work on a file system. */
  @FunctionalInterface
  interface Action {
    void run(FileSystem files) throws IOException;
  }

  private QueryingUser() {}

  /** Whether a query is being planned for a named user, on a cluster, under other rights. */
  public static boolean differsFromProcess() {
    SessionState session = SessionState.get();
    if (session == null || MapredContext.get() != null) {
      return false;
    }
    String user = session.getUserName();
    if (user == null || user.isEmpty() || user.equals("anonymous")) {
      return false; // Without authentication there is nobody whose rights could be checked.
    }
    try {
      return !user.equals(UserGroupInformation.getCurrentUser().getShortUserName())
          && !Installation.isOneMachine(session.getConf());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void withFileSystem(Path path, Configuration conf, Action action) throws IOException {
    UserGroupInformation user =
        UserGroupInformation.createProxyUser(
            SessionState.get().getUserName(), UserGroupInformation.getLoginUser());
    PrivilegedExceptionAction<FileSystem> connect = () -> path.getFileSystem(conf);
    try {
      action.run(user.doAs(connect));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      FileSystem.closeAllForUGI(user);
    }
  }
}
