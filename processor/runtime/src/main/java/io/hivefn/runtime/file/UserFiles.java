package io.hivefn.runtime.file;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Finds the file that a SQL argument names, if the query may read it. */
public final class UserFiles {
  private final FileContext context;
  private final AddedFiles added;
  private final Configuration conf;
  private final AllowedFileSystems allowed;

  public UserFiles(FileContext context) {
    this.context = context;
    added = new AddedFiles(context.added);
    conf = context.configuration();
    allowed = new AllowedFileSystems(context, conf);
  }

  /** Finds the bare name of an added file, or a path or URI on a Hadoop file system. */
  public UserFile find(String name, boolean addedOnly) throws IOException {
    if (isBare(name)) {
      return added.find(name, addedOnly, conf);
    }
    if (addedOnly) {
      throw new IOException(
          "this argument takes no path; use ADD FILE, then give the file's bare name");
    }
    Path path = new Path(name);
    if (isAddedOnServer(path)) {
      return added.find(path.getName(), false, conf);
    }
    if (context.user != null && context.isOneMachine(conf)) {
      QueryingUser.checkRights(context.user, path, allowed, conf);
    }
    Path target = allowed.resolve(path);
    return allowed.schemeOf(target).equals(AllowedFileSystems.LOCAL)
        ? UserFile.onDisk(new File(target.toUri().getPath()))
        : UserFile.on(path.getFileSystem(conf), path, target);
  }

  /** Fails unless the querying user, and not only the server, may read the file. */
  public void checkRights(String name) throws IOException {
    if (!isBare(name) && !isAddedOnServer(new Path(name))) {
      QueryingUser.checkRights(requireNonNull(context.user), new Path(name), allowed, conf);
    }
  }

  private boolean isAddedOnServer(Path path) {
    return allowed.schemeOf(path).equals(AllowedFileSystems.LOCAL)
        && !context.isOneMachine(conf)
        && added.includes(path);
  }

  private static boolean isBare(String name) {
    return name.indexOf('/') < 0 && name.indexOf('\\') < 0 && name.indexOf(':') < 0;
  }
}
