package io.hivefn.testkit.backend;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Starts {@link EngineMain} in a URLClassLoader, to which Hive 1 to 3 cast their own loader. */
public final class UrlLoaderLauncher {
  private UrlLoaderLauncher() {}

  public static void main(String[] arguments) throws Exception {
    if (arguments[0].equals("HIVE_1_1")) {
      System.setProperty("java.version", "1.8.0"); // Its DataNucleus takes a later one for too old.
    }
    List<URL> urls = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      urls.add(new File(entry).toURI().toURL());
    }
    ClassLoader loader =
        new URLClassLoader(
            urls.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent());
    Thread.currentThread().setContextClassLoader(loader);
    loader
        .loadClass(EngineMain.class.getName())
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }
}
