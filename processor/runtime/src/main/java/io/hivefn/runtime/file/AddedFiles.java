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

  UserFile find(String name) throws IOException {
    List<String> matches =
        addresses.stream()
            .filter(address -> nameOf(address).equals(name))
            .map(URI::getPath)
            .distinct()
            .collect(toList());
    if (matches.isEmpty()) {
      throw new FileNotFoundException(
          "no file of that name was added; use ADD FILE, or give a full path");
    }
    if (matches.size() > 1) {
      throw new IOException(
          "several added files have that name; remove the others with DELETE FILE");
    }
    return UserFile.onDisk(copyHere(name, matches.get(0)));
  }

  private static File copyHere(String name, String pathOnServer) throws IOException {
    if (Spark.isRunning()) {
      return Spark.addedFile(name);
    }
    // A daemon's working directory holds its own files, and none of the query's.
    boolean inDaemon = Whereabouts.isInLlapDaemon();
    if (!inDaemon && !Whereabouts.isInContainer()) {
      return new File(pathOnServer);
    }
    if (inDaemon || !new File(name).isFile()) {
      throw new FileNotFoundException(
          "Hive does not bring added files to where it runs this call ("
              + (inDaemon ? "LLAP" : "a YARN container")
              + "); give a path on the cluster's file system");
    }
    return new File(name);
  }

  /** Whether a path on the local disk is one that was added. */
  boolean includes(Path local) {
    return addresses.stream()
        .anyMatch(address -> address.getPath().equals(local.toUri().getPath()));
  }
}
