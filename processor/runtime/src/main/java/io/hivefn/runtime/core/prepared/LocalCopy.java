package io.hivefn.runtime.core.prepared;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A file from another file system, in a private folder. It keeps its ending, which libraries look
 * at.
 */
final class LocalCopy implements Closeable {
  private final Path folder = Files.createTempDirectory("hivefn");
  final Path file;

  /** Outside a task nothing may close it before the JVM ends. */
  LocalCopy(String name, InputStream content, boolean isInTask) throws IOException {
    String last = name.substring(name.lastIndexOf('/') + 1);
    file = folder.resolve(last.replaceAll("[^\\w.-]|^\\.|^$", "_"));
    if (!isInTask) {
      folder.toFile().deleteOnExit();
      file.toFile().deleteOnExit();
    }
    try {
      Files.copy(content, file);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** With any lock or journal that a library has left beside the file. */
  @Override
  public void close() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path each : all.sorted(Comparator.reverseOrder()).toArray(Path[]::new)) {
        Files.delete(each);
      }
    }
  }
}
