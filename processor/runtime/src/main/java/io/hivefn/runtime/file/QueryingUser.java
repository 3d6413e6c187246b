package io.hivefn.runtime.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.security.PrivilegedExceptionAction;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** The user behind a HiveServer2 session, whose rights are far narrower than the server's. */
final class QueryingUser {
  /** Their servers check a user's rights themselves, by rules that permissions may not show. */
  private static final List<String> CHECKED_REMOTELY = Arrays.asList("hdfs", "webhdfs", "swebhdfs");

  private QueryingUser() {}

  /** Null for the server's own account, and without authentication, where there is nobody. */
  static @Nullable String ofSession() {
    SessionState session = SessionState.get();
    String user = session == null ? null : session.getUserName();
    if (user == null || user.isEmpty() || user.equals("anonymous")) {
      return null;
    }
    try {
      return user.equals(UserGroupInformation.getLoginUser().getShortUserName()) ? null : user;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** True under {@code hive.server2.enable.doAs}. */
  static boolean isCurrent(String user) {
    try {
      return user.equals(UserGroupInformation.getCurrentUser().getShortUserName());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails unless the user may read the file. It needs the server's right to act for others. */
  static void checkRights(String user, Path path, AllowedFileSystems allowed, Configuration conf)
      throws IOException {
    UserGroupInformation server = UserGroupInformation.getLoginUser();
    UserGroupInformation proxy = UserGroupInformation.createProxyUser(user, server);
    try {
      Path target = as(proxy, () -> allowed.resolve(path));
      boolean byPermissions = !CHECKED_REMOTELY.contains(allowed.schemeOf(target));
      PrivilegedExceptionAction<String> owner =
          () -> target.getFileSystem(conf).getFileStatus(target).getOwner();
      // A store without owners says that each file belongs to whoever asks.
      if (byPermissions && !as(proxy, owner).equals(as(server, owner))) {
        throw uncheckable(allowed.schemeOf(target));
      }
      as(
          proxy,
          () -> {
            FileSystem files = target.getFileSystem(conf);
            for (Path folder = target.getParent();
                byPermissions && folder != null;
                folder = folder.getParent()) {
              files.access(folder, FsAction.EXECUTE);
            }
            files.access(target, FsAction.READ);
            return target;
          });
    } finally {
      FileSystem.closeAllForUGI(proxy);
    }
  }

  static IOException uncheckable(String scheme) {
    return new IOException(
        "the server cannot check a user's rights on "
            + scheme
            + "; use ADD FILE, then give the file's bare name");
  }

  private static <T> T as(UserGroupInformation user, PrivilegedExceptionAction<T> action)
      throws IOException {
    try {
      return user.doAs(action);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }
}
