package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.hive.engine.Spark;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.security.CodeSource;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;

/**
 * Loads classes before they are needed. Hive closes a session's class loader with the session, yet
 * goes on using its classes: Kryo remembers them by name, and Hive 1.1 shares them outright.
 */
public final class Preloading {
  private static final String RUNTIME =
      Preloading.class.getName().replaceFirst("hive\\.fault\\.\\w+$", "").replace('.', '/');
  private static final int MOST_FILES = 5000;
  private static final Set<String> DONE = ConcurrentHashMap.newKeySet();

  private Preloading() {}

  /** Loads the runtime and the function's package; on Hive 1.1, all of a jar that is not huge. */
  public static void forFunction(Class<?> function) {
    ClassLoader loader = function.getClassLoader();
    CodeSource source = function.getProtectionDomain().getCodeSource();
    if (loader == null
        || loader.equals(GenericUDF.class.getClassLoader())
        || source == null
        || Spark.isRunning()) {
      return;
    }
    File jar = fileOf(source.getLocation());
    String home = folderOf(function.getName().replace('.', '/'));
    if (!DONE.add(jar + "!" + home) || !jar.isFile()) {
      return;
    }
    try (JarFile classes = new JarFile(jar)) {
      boolean all = Quirk.SHARED_FUNCTION_CLASSES.isPresent() && classes.size() <= MOST_FILES;
      for (JarEntry entry : Collections.list(classes.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class")
            && (all || name.startsWith(RUNTIME) || folderOf(name).equals(home))) {
          load(name.substring(0, name.length() - ".class".length()).replace('/', '.'), loader);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** Hive's URLs are sometimes escaped and sometimes not. */
  private static File fileOf(URL location) {
    File asWritten = new File(location.getPath());
    return asWritten.exists() || !location.getPath().contains("%")
        ? asWritten
        : new File(URI.create(location.toString()).getPath());
  }

  private static void load(String name, ClassLoader loader) {
    try {
      Class.forName(name, false, loader);
    } catch (ClassNotFoundException | LinkageError notForThisEngine) {
      // If the class is needed after all, loading it fails again, and then with a caller to tell.
    }
  }
}
