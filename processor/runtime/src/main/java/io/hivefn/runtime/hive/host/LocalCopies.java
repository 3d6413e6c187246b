package io.hivefn.runtime.hive.host;

import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.host.UserFile;
import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.Spark;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.Path;

/** Where the engines put an added file on this machine. */
final class LocalCopies {
  private LocalCopies() {}

  /** YARN brings {@code --files} to a container's folder, and not to a driver outside it. */
  static UserFile onSpark(String name, URI address, Host host) throws IOException {
    if (Spark.addedFile(name).exists()) {
      return UserFile.onDisk(Spark.addedFile(name));
    }
    if (CurrentThread.isOnYarn() && new File(name).isFile()) {
      return UserFile.onDisk(new File(name));
    }
    Path path = new Path(address.getScheme(), address.getAuthority(), address.getPath());
    return UserFile.on(path.getFileSystem(host.hadoopSettings()), path, path);
  }

  static File onHive(String name, URI address, boolean addedOnly) throws IOException {
    // A daemon's working directory holds its own files, and none of the query's.
    boolean inDaemon = CurrentThread.isInLlapDaemon();
    if (!inDaemon && !CurrentThread.isInContainer()) {
      return new File(address.getPath());
    }
    if (!inDaemon && new File(name).isFile()) {
      return new File(name);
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
}
