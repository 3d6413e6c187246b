package io.hivefn.runtime.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** The user behind a session of HiveServer2, or of Spark's Thrift server. */
final class SessionUser {
  private static final String SESSION = "org.apache.hadoop.hive.ql.session.SessionState";

  private SessionUser() {}

  /** Null for the server's own account, and without authentication, where there is nobody. */
  static @Nullable String name() {
    boolean hasHive =
        SessionUser.class.getResource("/" + SESSION.replace('.', '/') + ".class") != null;
    Object session = hasHive ? Reflection.callStatic(SESSION, "get") : null;
    String user = session == null ? null : (String) Reflection.run(session, "getUserName");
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
