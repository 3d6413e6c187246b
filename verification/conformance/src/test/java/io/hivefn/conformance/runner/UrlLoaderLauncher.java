package io.hivefn.conformance.runner;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts {@link Runner} in a URLClassLoader, to which Hive 2 and 3 cast their own loader. */
public final class UrlLoaderLauncher {
  private UrlLoaderLauncher() {}

  public static void main(String[] arguments) throws Exception {
    System.setProperty(
        "java.version",
        System.getProperty("engine.java.version", System.getProperty("java.version")));
    List<URL> urls = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    ClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
    loader
        .loadClass(Runner.class.getName())
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }
}
