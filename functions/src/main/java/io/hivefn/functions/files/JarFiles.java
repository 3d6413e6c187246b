package io.hivefn.functions.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the data in the library's own jar. */
public final class JarFiles {
  private JarFiles() {}

  /** The lines of a UTF-8 file, by its name from the jar's root. */
  public static List<String> linesOf(String name) throws IOException {
    try (BufferedReader text = new BufferedReader(new InputStreamReader(open(name), UTF_8))) {
      return text.lines().collect(toList());
    }
  }

  /**
   * For what our own class loader lacks, which is everything once its session has closed it. A
   * server that runs tasks in its own JVM goes on using that session's classes for later sessions.
   */
  public static @Nullable URL inRunningSession(String name) {
    ClassLoader runningSession = Thread.currentThread().getContextClassLoader();
    return runningSession == null ? null : runningSession.getResource(name);
  }

  /** By its name from the jar's root. */
  public static InputStream open(String name) throws IOException {
    URL own = JarFiles.class.getResource("/" + name);
    URL address = own != null ? own : inRunningSession(name);
    if (address == null) {
      throw new FileNotFoundException("the library's jar lacks " + name);
    }
    return open(address);
  }

  public static InputStream open(URL address) throws IOException {
    URLConnection connection = address.openConnection();
    // The JVM's cached handle of a jar is closed by any session that ends, even in mid-read.
    // A remote jar needs the cache, or it would be downloaded for each class.
    connection.setUseCaches(!address.toString().startsWith("jar:file:"));
    return connection.getInputStream();
  }
}
