package io.hivefn.runtime.hive.host;

import io.hivefn.runtime.core.host.UserFile;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.HiveClasses;
import io.hivefn.runtime.hive.engine.PlannedQuery;
import io.hivefn.runtime.hive.engine.Tasks;
import io.hivefn.runtime.hive.fault.Quirk;
import io.hivefn.runtime.hive.row.Inspectors;
import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.session.SessionHost;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Hive, or an engine other than Spark that calls Hive's functions. */
final class HiveHost extends SessionHost {
  private static final long serialVersionUID = 1;

  /** The site's settings, which are slow to read. */
  private static final class Site {
    static final Configuration SETTINGS = new HiveConf();
  }

  @Override
  public boolean hasSession() {
    return CurrentThread.hasSession();
  }

  @Override
  protected @Nullable String readZone() {
    return HiveClasses.mentions("conf/HiveConf", "getLocalTimeZone")
        ? ((ZoneId) Reflection.call(SessionState.get().getConf(), "getLocalTimeZone")).getId()
        : null;
  }

  @Override
  protected Function<String, @Nullable String> readSettings() {
    return PlannedQuery.settings()::get;
  }

  @Override
  protected Configuration readSite() {
    return Site.SETTINGS;
  }

  @Override
  protected Stream<URI> readAddedFiles() {
    Set<String> files = SessionState.get().list_resource(SessionState.ResourceType.FILE, null);
    return files == null ? Stream.empty() : files.stream().map(file -> new Path(file).toUri());
  }

  /** Hive 3 and later have no zone in a timestamp, and earlier ones the JVM's. */
  @Override
  public ZoneId zone() {
    return Quirk.SQL_TEMPORALS.isPresent() ? ZoneId.systemDefault() : ZoneOffset.UTC;
  }

  @Override
  public boolean hasType(SqlKind kind) {
    return Inspectors.exists(kind);
  }

  @Override
  public LongConsumer counter(String function, String name) {
    return new TaskCounter(function, name);
  }

  @Override
  public IntSupplier taskNumber() {
    return Tasks.number();
  }

  @Override
  public boolean closeAtEndOfTask(Closeable resource) {
    return Tasks.closeAtEnd(resource);
  }

  @Override
  public UserFile addedFile(String name, URI address, boolean addedOnly) throws IOException {
    // A daemon's working directory holds its own files, and none of the query's.
    boolean inDaemon = CurrentThread.isInLlapDaemon();
    if (!inDaemon && !CurrentThread.isInContainer()) {
      return UserFile.onDisk(new File(address.getPath()));
    }
    if (!inDaemon && new File(name).isFile()) {
      return UserFile.onDisk(new File(name));
    }
    String withoutPath =
        inDaemon
            ? "first run: SET hive.execution.mode=container"
            : "call it on a table's columns, and not on a partition's";
    throw new FileNotFoundException(
        "Hive does not bring added files to where it runs this call ("
            + (inDaemon ? "LLAP" : "a YARN container")
            + "); "
            + (addedOnly ? withoutPath : "give a path on the cluster's file system"));
  }

  @Override
  public Configuration hadoopSettings() {
    MapredContext task = MapredContext.get();
    if (task != null) {
      return task.getJobConf();
    }
    if (hasSession()) {
      return SessionState.get().getConf();
    }
    Configuration conf = new Configuration();
    FileSystem.setDefaultUri(conf, siteFileSystem());
    return conf;
  }
}
