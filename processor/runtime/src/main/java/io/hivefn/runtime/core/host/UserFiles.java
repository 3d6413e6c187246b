package io.hivefn.runtime.core.host;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Finds the file that a SQL argument names, if the query may read it. */
public final class UserFiles {
  private final Host host;
  private final Configuration conf;
  private final AllowedFileSystems allowed;

  public UserFiles(Host host) {
    this.host = host;
    conf = host.hadoopSettings();
    allowed = new AllowedFileSystems(host, conf);
  }

  /**
   * Finds the bare name of an added file, or a path or URI on a Hadoop file system. One that ends
   * in a slash stands for the files of a folder.
   */
  public UserFile find(String name, boolean addedOnly) throws IOException {
    if (isBare(name)) {
      return findAdded(name, addedOnly);
    }
    if (addedOnly) {
      throw new IOException(
          "this argument takes no path; use ADD FILE, then give the file's bare name");
    }
    Path path = new Path(name);
    if (isAddedOnServer(path)) {
      return findAdded(path.getName(), false);
    }
    String user = host.user();
    if (user != null && host.isOneMachine(conf)) {
      FileRights.check(user, path, allowed, conf);
    }
    Path target = allowed.resolve(path);
    if (isFolder(name)) {
      List<UserFile> parts = new ArrayList<>();
      for (String part : namesIn(path)) {
        parts.add(find(part, false));
      }
      return new Folder(parts);
    }
    return allowed.schemeOf(target).equals(AllowedFileSystems.LOCAL)
        ? UserFile.onDisk(new File(target.toUri().getPath()))
        : UserFile.on(path.getFileSystem(conf), path, target);
  }

  /** Fails unless the querying user, and not only the server, may read the file. */
  public void checkRights(String name) throws IOException {
    if (!isBare(name) && !isAddedOnServer(new Path(name))) {
      FileRights.check(requireNonNull(host.user()), new Path(name), allowed, conf);
      if (isFolder(name)) {
        for (String part : namesIn(new Path(name))) {
          checkRights(part);
        }
      }
    }
  }

  private static boolean isFolder(String name) {
    return name.endsWith("/");
  }

  /** Without the engines' markers and checksums. Tez writes a union into subfolders. */
  private List<String> namesIn(Path folder) throws IOException {
    return Arrays.stream(folder.getFileSystem(conf).listStatus(folder))
        .filter(part -> !part.getPath().getName().matches("[._].*"))
        .map(part -> part.getPath() + (part.isDirectory() ? "/" : ""))
        .sorted()
        .collect(toList());
  }

  private boolean isAddedOnServer(Path path) {
    return allowed.schemeOf(path).equals(AllowedFileSystems.LOCAL)
        && !host.isOneMachine(conf)
        && host.addedFiles().stream()
            .anyMatch(added -> added.getPath().equals(path.toUri().getPath()));
  }

  private static String nameOf(URI address) {
    return address.getFragment() == null
        ? new File(address.getPath()).getName()
        : address.getFragment();
  }

  /**
   * A name is looked up in the session's own list and never just tried in the working directory,
   * where servers and containers keep their credentials.
   */
  private UserFile findAdded(String name, boolean addedOnly) throws IOException {
    List<URI> matches =
        host.addedFiles().stream()
            .filter(address -> nameOf(address).equals(name))
            .collect(toList());
    if (matches.isEmpty()) {
      throw new FileNotFoundException(
          "no file of that name was added; use ADD FILE"
              + (addedOnly ? "" : ", or give a full path"));
    }
    if (matches.stream().map(URI::getPath).distinct().count() > 1) {
      throw new IOException(
          "several added files have that name; remove the others with DELETE FILE");
    }
    return host.addedFile(name, matches.get(0), addedOnly);
  }

  private static boolean isBare(String name) {
    return name.indexOf('/') < 0 && name.indexOf('\\') < 0 && name.indexOf(':') < 0;
  }
}
