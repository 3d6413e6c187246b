package io.hivefn.runtime.hive.host;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.host.UserFile;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.PlannedQuery;
import io.hivefn.runtime.hive.engine.Spark;
import io.hivefn.runtime.hive.engine.Tasks;
import io.hivefn.runtime.hive.fault.Quirk;
import io.hivefn.runtime.hive.fault.SparkDecimals;
import io.hivefn.runtime.hive.row.Inspectors;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * Hive, or Spark through its wrapper for Hive's functions. What it knows of the query's session is
 * plain data, so that plans carry it to tasks. Without a session, it gives the strictest answers.
 */
final class HiveHost extends Host implements Serializable {
  private static final long serialVersionUID = 1;

  /** The site's setting that names further schemes of cluster file systems. */
  private static final String MORE_SCHEMES = "hivefn.file.schemes";

  /** The session's zone, which a task does not always know. */
  private @Nullable String sessionZone;

  /** Those that the function reads. Null until they have been read. */
  private @Nullable Properties settings;

  // These are read only for a function that needs them.
  private @Nullable String siteFileSystem;
  private String[] siteSchemes = {};
  private String[] added = {};
  private @Nullable String user;

  /** Those that Spark's session has changed. */
  private final Properties sparkSettings = new Properties();

  /** The site's settings, which are slow to read. */
  private static final class Site {
    static final Configuration SETTINGS = new HiveConf();
  }

  /** With what the session says, if it is at hand. In a task, the facts stay as they came. */
  HiveHost refreshed(Declaration function) {
    if (!CurrentThread.hasSession()) {
      return this;
    }
    HiveHost fresh = new HiveHost();
    // Spark's own functions also keep the zone in which they were first analyzed.
    fresh.sessionZone = sessionZone != null ? sessionZone : PlannedQuery.zone();
    fresh.settings = settings != null ? settings : read(function.settingKeys());
    if (function.needsUser()) {
      fresh.readFiles();
    }
    return fresh;
  }

  private static Properties read(Set<String> keys) {
    Properties found = new Properties();
    Configuration all = keys.isEmpty() ? null : PlannedQuery.settings();
    for (String key : keys) {
      String value = PlannedQuery.setting(requireNonNull(all), key);
      if (value != null) {
        found.setProperty(key, value);
      }
    }
    return found;
  }

  private void readFiles() {
    Configuration site = Spark.isRunning() ? Spark.applicationConfiguration() : Site.SETTINGS;
    if (Spark.isRunning()) {
      added = Spark.addedFiles().toArray(new String[0]);
      for (Map.Entry<String, String> setting : Spark.sessionConfiguration()) {
        if (!setting.getValue().equals(site.getRaw(setting.getKey()))) {
          sparkSettings.setProperty(setting.getKey(), setting.getValue());
        }
      }
    } else {
      Set<String> files = SessionState.get().list_resource(SessionState.ResourceType.FILE, null);
      added = files == null ? new String[0] : files.toArray(new String[0]);
    }
    siteFileSystem = FileSystem.getDefaultUri(site).toString();
    siteSchemes = site.getTrimmedStrings(MORE_SCHEMES);
    user = SessionUser.name();
  }

  /**
   * Hive 3 and later have no zone in a timestamp, earlier ones the JVM's, and Spark the session's.
   */
  @Override
  public ZoneId zone() {
    if (!Quirk.SQL_TEMPORALS.isPresent()) {
      return ZoneOffset.UTC;
    }
    return Spark.isRunning() ? zoneOfInstants() : ZoneId.systemDefault();
  }

  /** The zone in which the query sees an instant. */
  ZoneId zoneOfInstants() {
    return sessionZone == null ? ZoneId.systemDefault() : ZoneId.of(sessionZone);
  }

  @Override
  public boolean hasInstantsAsTimestamps() {
    return Spark.isRunning();
  }

  @Override
  public boolean hasType(SqlKind kind) {
    return Inspectors.exists(kind);
  }

  @Override
  public boolean tellsDecimalTypes() {
    return !SparkDecimals.areUnlabelled();
  }

  @Override
  public @Nullable String setting(String key) {
    return settings == null ? null : settings.getProperty(key);
  }

  @Override
  public LongConsumer counter(String function, String name) {
    return new TaskCounter(function, name);
  }

  @Override
  public boolean closeAtEndOfTask(Closeable resource) {
    return Tasks.closeAtEnd(resource);
  }

  @Override
  public @Nullable String user() {
    return user;
  }

  @Override
  public boolean mustCheckRightsNow() {
    return user != null
        && CurrentThread.hasSession()
        && !isOneMachine(hadoopSettings())
        && !SessionUser.isCurrent(user);
  }

  /** Spark lists URIs, and Hive paths. */
  @Override
  public List<URI> addedFiles() {
    return Arrays.stream(added)
        .map(listed -> Spark.isRunning() ? URI.create(listed) : new Path(listed).toUri())
        .collect(toList());
  }

  @Override
  public UserFile addedFile(String name, URI address, boolean addedOnly) throws IOException {
    return Spark.isRunning()
        ? LocalCopies.onSpark(name, address, this)
        : UserFile.onDisk(LocalCopies.onHive(name, address, addedOnly));
  }

  @Override
  public Configuration hadoopSettings() {
    MapredContext task = MapredContext.get();
    if (task != null) {
      return task.getJobConf();
    }
    if (Spark.isRunning()) {
      Configuration conf = Spark.applicationConfiguration();
      sparkSettings.forEach((key, value) -> conf.set((String) key, (String) value));
      return conf;
    }
    if (CurrentThread.hasSession()) {
      return SessionState.get().getConf();
    }
    Configuration conf = new Configuration();
    FileSystem.setDefaultUri(conf, siteFileSystem());
    return conf;
  }

  @Override
  public URI siteFileSystem() {
    return siteFileSystem == null ? super.siteFileSystem() : URI.create(siteFileSystem);
  }

  @Override
  public List<String> siteSchemes() {
    return Arrays.asList(siteSchemes);
  }

  @Override
  public boolean isOneMachine(Configuration hadoopSettings) {
    return siteFileSystem != null
        && siteFileSystem.startsWith("file:")
        && "file".equals(FileSystem.getDefaultUri(hadoopSettings).getScheme());
  }
}
