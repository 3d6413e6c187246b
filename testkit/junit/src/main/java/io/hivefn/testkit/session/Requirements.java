package io.hivefn.testkit.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** What the embedded Hive needs of the JVM, checked first because Hive's own errors are obscure. */
final class Requirements {
  /** One private field that Hive reads in each package. */
  private static final String[][] OPENED_FIELDS = {
    {"java.net.URI", "string"},
    {"java.util.ArrayList", "size"},
    {"java.util.concurrent.atomic.AtomicBoolean", "value"}
  };

  private Requirements() {}

  private static String flagFor(String[] field) {
    return "--add-opens=java.base/"
        + field[0].substring(0, field[0].lastIndexOf('.'))
        + "=ALL-UNNAMED";
  }

  static void check() {
    List<String> missing = new ArrayList<>();
    for (String[] field : OPENED_FIELDS) {
      if (!isOpen(field[0], field[1])) {
        missing.add(flagFor(field));
      }
    }
    if (!missing.isEmpty()) {
      throw new IllegalStateException(
          "Hive needs JVM flags that are missing. Add them to Surefire's argLine or Gradle's jvmArgs: "
              + String.join(" ", missing));
    }
    try {
      org.apache.hadoop.security.UserGroupInformation.getCurrentUser();
    } catch (UnsupportedOperationException e) {
      throw new IllegalStateException(
          "The class path has a Hadoop that does not run on Java 23 or later. Remove your own Hadoop dependency: the test kit brings one.",
          e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String version = org.apache.hive.common.util.HiveVersionInfo.getVersion();
    if (!version.startsWith("4.0.")) {
      throw new IllegalStateException(
          "The test kit runs Hive 4.0, but the class path has Hive "
              + version
              + ". Remove your own hive-exec dependency: hivefn-annotations brings one, and the jar runs on every version.");
    }
  }

  private static boolean isOpen(String className, String field) {
    try {
      Class.forName(className).getDeclaredField(field).setAccessible(true);
      return true;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This JDK is not supported", e);
    } catch (RuntimeException inaccessible) {
      return false;
    }
  }
}
