package io.hivefn.runtime.file;

import io.hivefn.runtime.engine.Spark;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Opens the file that a SQL argument names, if the query may read it. */
public final class UserFiles {
  /** With these, any user could make the server call any host. An archive can wrap any of them. */
  private static final List<String> WEB_SCHEMES =
      Arrays.asList("http", "https", "ftp", "sftp", "webhdfs", "swebhdfs", "har");

  private UserFiles() {}

  /** Opens the bare name of an added file, or a path or URI on a Hadoop file system. */
  public static InputStream open(String name, boolean addedOnly, AddedFiles added)
      throws IOException {
    if (isBare(name)) {
      return added.open(name);
    }
    if (addedOnly) {
      throw new IOException(
          "this argument takes no path; use ADD FILE, then give the file's bare name");
    }
    Path path = new Path(name);
    Configuration conf = configuration();
    FileSystem files = fileSystemOf(path, conf);
    if (!isLocal(files)) {
      return files.open(path);
    }
    if (Installation.isOneMachine(conf)) {
      // Not through Hadoop: a checksum left by an earlier copy would refuse a file edited since.
      return new FileInputStream(files.makeQualified(path).toUri().getPath());
    }
    if (added.includes(path)) {
      return added.open(path.getName());
    }
    throw new IOException("it is on the server's own disk; copy it to the cluster or use ADD FILE");
  }

  /** Fails unless the querying user, and not only the server, may read the file. */
  public static void checkRights(String name) throws IOException {
    if (isBare(name)) {
      return;
    }
    Path path = new Path(name);
    Configuration conf = configuration();
    if (!isLocal(fileSystemOf(path, conf))) {
      QueryingUser.withFileSystem(path, conf, files -> files.access(path, FsAction.READ));
    }
  }

  private static boolean isBare(String name) {
    return name.indexOf('/') < 0 && name.indexOf('\\') < 0 && name.indexOf(':') < 0;
  }

  private static FileSystem fileSystemOf(Path path, Configuration conf) throws IOException {
    URI home = FileSystem.getDefaultUri(conf);
    String scheme = path.toUri().getScheme();
    if (scheme != null && WEB_SCHEMES.contains(scheme.toLowerCase(Locale.ROOT))) {
      boolean isHome =
          scheme.equals(home.getScheme())
              && Objects.equals(path.toUri().getAuthority(), home.getAuthority());
      if (!isHome) {
        throw new IOException(
            scheme + " is not allowed; copy the file to the cluster or use ADD FILE");
      }
    }
    return path.getFileSystem(conf);
  }

  private static boolean isLocal(FileSystem files) {
    return files instanceof org.apache.hadoop.fs.ChecksumFileSystem
        ? isLocal(((org.apache.hadoop.fs.ChecksumFileSystem) files).getRawFileSystem())
        : files instanceof org.apache.hadoop.fs.RawLocalFileSystem;
  }

  private static Configuration configuration() {
    MapredContext task = MapredContext.get();
    if (task != null) {
      return task.getJobConf();
    }
    if (Spark.isRunning()) {
      return Spark.hadoopConfiguration();
    }
    SessionState session = SessionState.get();
    return session == null ? new Configuration() : session.getConf();
  }
}
