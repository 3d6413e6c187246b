package io.hivefn.testkit;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/** The one Hive of a test run. JUnit closes it. */
final class SharedHive implements AutoCloseable {
  private static final String[] TASK_FOR_EACH_SPLIT = {
    "tez.grouping.min-size", "tez.grouping.max-size"
  };

  final Path folder;
  final EmbeddedHive hive;
  final List<Catalog> catalogs;

  /** The folder must be empty, and is deleted in the end. */
  SharedHive(Path folder, Path log, List<Catalog> catalogs) {
    this.folder = folder;
    this.catalogs = catalogs;
    hive =
        EmbeddedHive.start(
            folder, log, Arrays.stream(TASK_FOR_EACH_SPLIT).collect(toMap(key -> key, key -> "1")));
  }

  /** With the functions on the class path registered. */
  static SharedHive start() {
    Requirements.check();
    try {
      List<Catalog> catalogs = Catalog.on(Thread.currentThread().getContextClassLoader());
      if (catalogs.isEmpty()) {
        throw new IllegalStateException(
            "No generated functions are on the class path. Is hivefn-processor among the annotation processors?");
      }
      SharedHive shared =
          new SharedHive(
              Files.createTempDirectory("hivefn"), logNamed("hivefn-hive.log"), catalogs);
      catalogs.forEach(catalog -> catalog.registrations().forEach(shared.hive::lines));
      return shared;
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  static Path logNamed(String name) {
    return Paths.get(Files.isDirectory(Paths.get("build")) ? "build" : "target", name)
        .toAbsolutePath();
  }

  @Override
  public void close() throws IOException {
    try {
      hive.close();
    } finally {
      Folders.delete(folder);
    }
  }
}
