package io.hivefn.runtime.core.host;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.security.UserGroupInformation;

/** The rights of the user behind a server's session, which are far narrower than the server's. */
final class FileRights {
  /** Their servers check a user's rights themselves, by rules that permissions may not show. */
  private static final List<String> CHECKED_REMOTELY = Arrays.asList("hdfs", "webhdfs", "swebhdfs");

  private FileRights() {}

  /** Fails unless the user may read the file. It needs the server's right to act for others. */
  static void check(String user, Path path, AllowedFileSystems allowed, Configuration conf)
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
