package io.hivefn.runtime.file;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.engine.Spark;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * The files from ADD FILE and USING FILE. A name is looked up in the session's own list and never
 * just tried in the working directory, where servers and containers keep their credentials. Tasks
 * have no session, so each function carries the list in the plan. On Spark, where users run their
 * own code anyway, Spark finds the file.
 */
public final class AddedFiles {
  private final List<Path> paths;

  public AddedFiles(String... listed) {
    paths = Arrays.stream(listed).map(Path::new).collect(toList());
  }

  /** The session's list while a query is planned; in a task, the one that the plan carried. */
  public static String[] listed(String[] carried) {
    SessionState session = SessionState.get();
    if (session == null || MapredContext.get() != null) {
      return carried;
    }
    Set<String> added = session.list_resource(SessionState.ResourceType.FILE, null);
    return added == null ? new String[0] : added.toArray(new String[0]);
  }

  InputStream open(String name) throws IOException {
    File file = Spark.isRunning() ? Spark.addedFile(name) : find(name);
    if (file == null || !file.isFile()) {
      throw new FileNotFoundException(
          "no file of that name was added; use ADD FILE, or give a full path");
    }
    return new FileInputStream(file);
  }

  private @Nullable File find(String name) throws IOException {
    List<String> matches =
        paths.stream()
            .filter(path -> path.getName().equals(name))
            .map(path -> path.toUri().getPath())
            .distinct()
            .collect(toList());
    if (matches.size() > 1) {
      throw new IOException(
          "several added files have that name; remove the others with DELETE FILE");
    }
    // A container gets its copy in the working directory; the listed path is on the server.
    boolean inContainer = MapredContext.get() != null && System.getenv("CONTAINER_ID") != null;
    return matches.isEmpty() ? null : new File(inContainer ? name : matches.get(0));
  }

  /** Whether a path on the local disk is one that was added. */
  boolean includes(Path local) {
    return paths.stream().anyMatch(path -> path.toUri().getPath().equals(local.toUri().getPath()));
  }
}
