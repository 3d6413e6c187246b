package io.hivefn.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;

/** The one Hive of a test run, with the project's functions registered. JUnit closes it. */
final class SharedHive implements AutoCloseable {
  final Path folder;
  final EmbeddedHive hive;
  final List<Catalog> catalogs;

  SharedHive() {
    Requirements.check();
    try {
      catalogs = Catalog.on(Thread.currentThread().getContextClassLoader());
      if (catalogs.isEmpty()) {
        throw new IllegalStateException(
            "No generated functions are on the class path. Is hivefn-processor among the annotation processors?");
      }
      folder = Files.createTempDirectory("hivefn");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Path log =
        Paths.get(Files.isDirectory(Paths.get("build")) ? "build" : "target", "hivefn-hive.log");
    hive = EmbeddedHive.start(folder, log, Collections.emptyMap());
    catalogs.forEach(catalog -> catalog.registrations().forEach(hive::lines));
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
