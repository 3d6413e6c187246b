package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;

import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** The settings under which an engine needs no cluster and writes to one folder only. */
final class Settings {
  private Settings() {}

  static Map<String, String> ofSpark(Path folder, Map<String, String> overrides)
      throws IOException {
    Map<String, String> settings = read("spark.properties", folder);
    settings.putAll(overrides);
    return settings;
  }

  /** Writes {@code hive-site.xml} into the folder. */
  static void writeHiveSite(Engine engine, Path folder, Map<String, String> overrides)
      throws IOException {
    Configuration site = new Configuration(false);
    read("hive-site.properties", folder).forEach(site::set);
    if (engine.usesMapReduce()) {
      read("mapreduce.properties", folder).forEach(site::set);
    }
    // Hive sizes its hash tables by the container, which here is this JVM.
    site.setLong("hive.tez.container.size", Math.min(Runtime.getRuntime().maxMemory() >> 21, 2048));
    overrides.forEach(site::set);
    try (OutputStream out = Files.newOutputStream(folder.resolve("hive-site.xml"))) {
      site.writeXml(out);
    }
  }

  private static Map<String, String> read(String resource, Path folder) throws IOException {
    Properties all = new Properties();
    try (InputStream file = requireNonNull(Settings.class.getResourceAsStream(resource))) {
      all.load(file);
    }
    Map<String, String> settings = new HashMap<>();
    for (String key : all.stringPropertyNames()) {
      settings.put(key, all.getProperty(key).replace("FOLDER", folder.toString()));
    }
    return settings;
  }
}
