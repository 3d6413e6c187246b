package io.hivefn.runtime.hive.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** The user behind a HiveServer2 session. */
final class SessionUser {
  private SessionUser() {}

  /** Null for the server's own account, and without authentication, where there is nobody. */
  static @Nullable String name() {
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
}
