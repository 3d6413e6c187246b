package io.hivefn.runtime.file;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.engine.Spark;
import io.hivefn.runtime.engine.Whereabouts;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The files from ADD FILE and USING FILE. A name is looked up in the session's own list and never
 * just tried in the working directory, where servers and containers keep their credentials.
 */
final class AddedFiles {
  private final List<URI> addresses;

  AddedFiles(String[] listed) {
    addresses = Arrays.stream(listed).map(AddedFiles::addressOf).collect(toList());
  }

  /** Spark lists URIs, and Hive paths. */
  private static URI addressOf(String listed) {
    return Spark.isRunning() ? URI.create(listed) : new Path(listed).toUri();
  }

  private static String nameOf(URI address) {
    return address.getFragment() == null
        ? new File(address.getPath()).getName()
        : address.getFragment();
  }

  /** The flag tells that the argument takes no path, so that no advice may ask for one. */
  UserFile find(String name, boolean addedOnly, Configuration conf) throws IOException {
    List<URI> matches =
        addresses.stream().filter(address -> nameOf(address).equals(name)).collect(toList());
    if (matches.isEmpty()) {
      throw new FileNotFoundException(
          "no file of that name was added; use ADD FILE"
              + (addedOnly ? "" : ", or give a full path"));
    }
    if (matches.stream().map(URI::getPath).distinct().count() > 1) {
      throw new IOException(
          "several added files have that name; remove the others with DELETE FILE");
    }
    return Spark.isRunning()
        ? onSpark(name, matches.get(0), conf)
        : UserFile.onDisk(onHive(name, matches.get(0), addedOnly));
  }

  /** YARN brings {@code --files} to a container's folder, and not to a driver outside it. */
  private static UserFile onSpark(String name, URI address, Configuration conf) throws IOException {
    if (Spark.addedFile(name).exists()) {
      return UserFile.onDisk(Spark.addedFile(name));
    }
    if (Whereabouts.isOnYarn() && new File(name).isFile()) {
      return UserFile.onDisk(new File(name));
    }
    Path path = new Path(address.getScheme(), address.getAuthority(), address.getPath());
    return UserFile.on(path.getFileSystem(conf), path, path);
  }

  private static File onHive(String name, URI address, boolean addedOnly) throws IOException {
    // A daemon's working directory holds its own files, and none of the query's.
    boolean inDaemon = Whereabouts.isInLlapDaemon();
    if (!inDaemon && !Whereabouts.isInContainer()) {
      return new File(address.getPath());
    }
    if (inDaemon || !new File(name).isFile()) {
      throw new FileNotFoundException(
          "Hive does not bring added files to where it runs this call ("
              + (inDaemon ? "LLAP" : "a YARN container")
              + "); "
              + (!addedOnly
                  ? "give a path on the cluster's file system"
                  : inDaemon
                      ? "first run: SET hive.execution.mode=container"
                      : "call it on a table's columns, and not on a partition's"));
    }
    return new File(name);
  }

  /** Whether a path on the local disk is one that was added. */
  boolean includes(Path local) {
    return addresses.stream()
        .anyMatch(address -> address.getPath().equals(local.toUri().getPath()));
  }
}
