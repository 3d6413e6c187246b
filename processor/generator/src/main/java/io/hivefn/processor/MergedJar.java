package io.hivefn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import io.hivefn.processor.emit.output.Listings;
import io.hivefn.processor.model.Options;
import io.hivefn.processor.parse.OptionsParser;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * Rewrites the scripts and the index of a jar that was merged from several, so that they list all
 * its functions.
 */
public final class MergedJar {
  private MergedJar() {}

  /** Takes the jar's path. */
  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 1 || !Files.isRegularFile(Paths.get(arguments[0]))) {
      throw new IllegalArgumentException(
          "Give the path of the merged jar, and not " + Arrays.toString(arguments));
    }
    try (FileSystem jar = FileSystems.newFileSystem(Paths.get(arguments[0]), (ClassLoader) null)) {
      List<CatalogEntry> entries = CatalogFile.readAll(jar.getPath("/"));
      if (entries.isEmpty()) {
        throw new IOException(
            arguments[0]
                + " has no hivefn functions. Does a filter leave out "
                + CatalogFile.FOLDER
                + "?");
      }
      for (Map.Entry<String, String> file : Listings.of(entries, optionsIn(jar)).entrySet()) {
        Path path = jar.getPath(file.getKey());
        Files.createDirectories(requireNonNull(path.getParent()));
        Files.write(path, file.getValue().getBytes(UTF_8));
      }
    }
  }

  private static Options optionsIn(FileSystem jar) throws IOException {
    Properties given = new Properties();
    if (Files.exists(jar.getPath(Listings.OPTIONS))) {
      try (Reader text = Files.newBufferedReader(jar.getPath(Listings.OPTIONS))) {
        given.load(text);
      }
    }
    return OptionsParser.parse(
        Maps.fromProperties(given),
        error -> {
          throw new IllegalArgumentException(error);
        });
  }
}
