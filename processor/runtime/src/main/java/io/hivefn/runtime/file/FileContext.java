package io.hivefn.runtime.file;

import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.engine.Whereabouts;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** What a query's session says about files. It is plain data, so that plans carry it to tasks. */
public final class FileContext implements Serializable {
  private static final long serialVersionUID = 1;

  /** The site's setting that names further schemes of cluster file systems. */
  static final String MORE_SCHEMES = "hivefn.file.schemes";

  /** The addresses of the files from ADD FILE and USING FILE. */
  String[] added = {};

  /** The default file system as the site has set it, and not as a user can with SET. */
  String siteFileSystem = "file:///";

  String[] moreSchemes = {};

  private boolean isOfSession;

  /** The user of a HiveServer2 session, unless that is the server's own account. */
  @Nullable String user;

  /** Keys and values, by turns, that Spark's session has changed. */
  private String[] sparkSettings = {};

  /** The site's settings, which are slow to read. */
  private static final class Site {
    static final Configuration SETTINGS = new HiveConf();
  }

  /** The context of an unknown host, which may be a server. */
  public FileContext() {}

  public static FileContext ofSession() {
    FileContext context = new FileContext();
    context.isOfSession = true;
    Configuration site;
    if (Spark.isRunning()) {
      site = Spark.applicationConfiguration();
      context.added = Spark.addedFiles().toArray(new String[0]);
      context.sparkSettings = changes(site, Spark.sessionConfiguration());
    } else {
      site = Site.SETTINGS;
      Set<String> added = SessionState.get().list_resource(SessionState.ResourceType.FILE, null);
      context.added = added == null ? new String[0] : added.toArray(new String[0]);
    }
    context.siteFileSystem = FileSystem.getDefaultUri(site).toString();
    context.moreSchemes = site.getTrimmedStrings(MORE_SCHEMES);
    context.user = QueryingUser.ofSession();
    return context;
  }

  private static String[] changes(Configuration before, Configuration after) {
    List<String> changes = new ArrayList<>();
    for (Map.Entry<String, String> setting : after) {
      if (!setting.getValue().equals(before.getRaw(setting.getKey()))) {
        Collections.addAll(changes, setting.getKey(), setting.getValue());
      }
    }
    return changes.toArray(new String[0]);
  }

  /**
   * Whether rights must be checked now, while the query is planned: its tasks will read as the
   * server, and cannot act for the user.
   */
  public boolean needsEarlyCheck() {
    return user != null
        && Whereabouts.hasSession()
        && !isOneMachine(configuration())
        && !QueryingUser.isCurrent(user);
  }

  /** Equal for two queries of one user, who may be known to the server or to Hadoop. */
  public Object identity() throws IOException {
    return Arrays.asList(user, UserGroupInformation.getCurrentUser().getUserName());
  }

  /** Hadoop's settings as the query has them. */
  Configuration configuration() {
    MapredContext task = MapredContext.get();
    if (task != null) {
      return task.getJobConf();
    }
    if (Spark.isRunning()) {
      Configuration conf = Spark.applicationConfiguration();
      for (int i = 0; i < sparkSettings.length; i += 2) {
        conf.set(sparkSettings[i], sparkSettings[i + 1]);
      }
      return conf;
    }
    if (Whereabouts.hasSession()) {
      return SessionState.get().getConf();
    }
    Configuration conf = new Configuration();
    FileSystem.setDefaultUri(conf, siteFileSystem);
    return conf;
  }

  /** Without a cluster, the local disk is the users' own file system. */
  boolean isOneMachine(Configuration conf) {
    return isOfSession
        && siteFileSystem.startsWith("file:")
        && "file".equals(FileSystem.getDefaultUri(conf).getScheme());
  }
}
