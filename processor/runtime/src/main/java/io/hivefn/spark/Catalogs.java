package io.hivefn.spark;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;

/** Finds the lists of functions on a class path, and the runtimes that they name. */
final class Catalogs {
  private static final String FOLDER = "META-INF/hivefn/";

  /** A jar that was merged from several keeps a list for each there. */
  private static final String MODULES = "modules/";

  private Catalogs() {}

  /**
   * Calls a method of each runtime with each of its lists, and gives the names that they return.
   */
  static List<String> handOver(String method, ClassLoader loader, Object target) {
    Set<String> names = new TreeSet<>();
    try {
      for (Properties catalog : allIn(loader)) {
        for (String runtime : runtimesOf(catalog)) {
          Object registered =
              Class.forName(runtime, true, loader)
                  .getMethod(method, Properties.class, ClassLoader.class, Object.class)
                  .invoke(null, catalog, loader, target);
          ((List<?>) registered).forEach(name -> names.add((String) name));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ReflectiveOperationException | URISyntaxException e) {
      throw new IllegalStateException(
          "Cannot register hivefn's functions",
          e instanceof InvocationTargetException ? e.getCause() : e);
    }
    return new ArrayList<>(names);
  }

  private static Set<String> runtimesOf(Properties catalog) {
    Set<String> runtimes = new TreeSet<>();
    catalog.stringPropertyNames().stream()
        .filter(key -> key.endsWith(".runtime"))
        .forEach(key -> runtimes.add(catalog.getProperty(key)));
    return runtimes;
  }

  private static Set<Properties> allIn(ClassLoader loader) throws IOException, URISyntaxException {
    Set<Properties> catalogs = new LinkedHashSet<>();
    for (URL main : Collections.list(loader.getResources(FOLDER + "functions.properties"))) {
      catalogs.add(read(main));
      for (String module : modulesBeside(main)) {
        catalogs.add(read(new URL(main, MODULES + module)));
      }
    }
    return catalogs;
  }

  private static List<String> modulesBeside(URL main) throws IOException, URISyntaxException {
    List<String> names = new ArrayList<>();
    URLConnection connection = main.openConnection();
    if (connection instanceof JarURLConnection) {
      for (JarEntry entry :
          Collections.list(((JarURLConnection) connection).getJarFile().entries())) {
        if (entry.getName().startsWith(FOLDER + MODULES) && !entry.isDirectory()) {
          names.add(entry.getName().substring((FOLDER + MODULES).length()));
        }
      }
    } else if (main.getProtocol().equals("file")) {
      String[] files = new File(new File(main.toURI()).getParent(), MODULES).list();
      Collections.addAll(names, files == null ? new String[0] : files);
    }
    return names;
  }

  private static Properties read(URL file) throws IOException {
    Properties catalog = new Properties();
    try (InputStream text = file.openStream()) {
      catalog.load(text);
    }
    return catalog;
  }
}
