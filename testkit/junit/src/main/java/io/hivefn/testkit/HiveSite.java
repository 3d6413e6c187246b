package io.hivefn.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** The settings under which Hive needs no cluster and writes to one folder only. */
public final class HiveSite {
  private HiveSite() {}

  /** Writes {@code hive-site.xml} into the folder, with the given settings on top. */
  public static Path write(Path folder, Map<String, String> overrides) throws IOException {
    Properties defaults = new Properties();
    try (InputStream file =
        requireNonNull(HiveSite.class.getResourceAsStream("hive-site.properties"))) {
      defaults.load(file);
    }
    Configuration site = new Configuration(false);
    for (String key : defaults.stringPropertyNames()) {
      site.set(
          key, defaults.getProperty(key).replace("FOLDER", folder.toAbsolutePath().toString()));
    }
    // Hive sizes its hash tables by the container, which here is this JVM.
    site.setLong("hive.tez.container.size", Math.min(Runtime.getRuntime().maxMemory() >> 21, 2048));
    overrides.forEach(site::set);
    Path file = folder.resolve("hive-site.xml");
    try (OutputStream out = Files.newOutputStream(file)) {
      site.writeXml(out);
    }
    return file;
  }
}
