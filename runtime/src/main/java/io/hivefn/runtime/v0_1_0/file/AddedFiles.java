package io.hivefn.runtime.v0_1_0.file;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.v0_1_0.engine.Spark;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * The files from ADD FILE and USING FILE. A name is looked up in the engine's own list and never
 * just tried in the working directory, where servers and containers keep their credentials.
 */
final class AddedFiles {
  /** Where a task's settings list them: on Tez, and on MapReduce. */
  private static final List<String> TASK_SETTINGS =
      Arrays.asList("hive.added.files.path", "tmpfiles");

  private AddedFiles() {}

  static InputStream open(String name, Configuration conf) throws IOException {
    File file = Spark.isRunning() ? Spark.addedFile(name) : find(name, conf);
    if (file == null || !file.isFile()) {
      throw new FileNotFoundException(
          "no file of that name was added; use ADD FILE, or give a full path");
    }
    return new FileInputStream(file);
  }

  private static @Nullable File find(String name, Configuration conf) throws IOException {
    List<Path> matches = listed(conf).filter(path -> path.getName().equals(name)).collect(toList());
    if (matches.isEmpty()) {
      return null;
    }
    if (matches.size() > 1) {
      throw new IOException(
          "several added files have that name; remove the others with DELETE FILE");
    }
    // A container gets its copy in the working directory; the listed path is on the server.
    boolean inContainer = MapredContext.get() != null && System.getenv("CONTAINER_ID") != null;
    return new File(inContainer ? name : matches.get(0).toUri().getPath());
  }

  /** Whether a path on the local disk is one that was added. */
  static boolean includes(Path local, Configuration conf) {
    String wanted = local.toUri().getPath();
    return listed(conf).anyMatch(path -> path.toUri().getPath().equals(wanted));
  }

  private static Stream<Path> listed(Configuration conf) {
    SessionState session = SessionState.get();
    if (MapredContext.get() == null && session != null) {
      Set<String> added = session.list_resource(SessionState.ResourceType.FILE, null);
      return added == null ? Stream.empty() : added.stream().map(Path::new);
    }
    return TASK_SETTINGS.stream()
        .flatMap(setting -> conf.getTrimmedStringCollection(setting).stream())
        .map(Path::new)
        .distinct();
  }
}
