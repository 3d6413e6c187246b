package io.hivefn.processor.emit.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;

/** The compiler's output. A Filer cannot delete, so that works only where it is a real folder. */
final class OutputFolder {
  private final Filer filer;

  OutputFolder(Filer filer) {
    this.filer = filer;
  }

  /** Empty if there is no such file. */
  Optional<byte[]> read(String path) throws IOException {
    try (InputStream file =
        filer.getResource(StandardLocation.CLASS_OUTPUT, "", path).openInputStream()) {
      return Optional.of(ByteStreams.toByteArray(file));
    } catch (FileNotFoundException | NoSuchFileException absent) {
      return Optional.empty();
    }
  }

  void write(String path, String text, Element... origins) throws IOException {
    write(path, text.getBytes(UTF_8), origins);
  }

  void write(String path, byte[] content, Element... origins) throws IOException {
    try (OutputStream file =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", path, origins).openOutputStream()) {
      file.write(content);
    }
  }

  /** A note from one compilation to the next. It lies among the generated sources, in no jar. */
  Optional<Path> note(String name) throws IOException {
    return locate(StandardLocation.SOURCE_OUTPUT, name);
  }

  /** The names in a folder. */
  List<String> list(String folder) throws IOException {
    Optional<Path> found = locate(StandardLocation.CLASS_OUTPUT, folder).filter(Files::isDirectory);
    if (!found.isPresent()) {
      return Collections.emptyList();
    }
    return MoreFiles.listFiles(found.get()).stream()
        .map(file -> file.getFileName().toString())
        .collect(toList());
  }

  /** Deletes a file or a folder. */
  void delete(String path) throws IOException {
    delete(StandardLocation.CLASS_OUTPUT, path);
  }

  /** Deletes a generated class, with its source and its nested classes. */
  void deleteClass(String className) throws IOException {
    String path = className.replace('.', '/');
    delete(StandardLocation.SOURCE_OUTPUT, path + ".java");
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    for (String name : list(folder)) {
      String file = folder + name;
      if (file.equals(path + ".class")
          || (file.startsWith(path + "$") && file.endsWith(".class"))) {
        delete(file);
      }
    }
  }

  private void delete(JavaFileManager.Location location, String path) throws IOException {
    Optional<Path> file = locate(location, path).filter(Files::exists);
    if (file.isPresent()) {
      MoreFiles.deleteRecursively(file.get(), RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** A Filer locates no folder, and no file that it has written, so this starts from the root. */
  private Optional<Path> locate(JavaFileManager.Location location, String path) throws IOException {
    try {
      URI any = filer.getResource(location, "", "any-file").toUri();
      return "file".equals(any.getScheme())
          ? Optional.of(Paths.get(any).resolveSibling(path))
          : Optional.empty();
    } catch (FileNotFoundException | NoSuchFileException absent) {
      return Optional.empty();
    }
  }
}
