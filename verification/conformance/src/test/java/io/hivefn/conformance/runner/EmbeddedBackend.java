package io.hivefn.conformance.runner;

import io.hivefn.testkit.EmbeddedHive;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The test kit's Hive. {@code !connect USER} opens a new session. */
final class EmbeddedBackend implements Runner.Backend {
  private final EmbeddedHive hive;

  EmbeddedBackend(Path folder, Map<String, String> settings) {
    hive = EmbeddedHive.start(folder, Path.of(System.getProperty("engine.log")), settings);
  }

  @Override
  public List<String> run(String sql) {
    if (sql.startsWith("!connect")) {
      hive.reconnect(sql.substring("!connect".length()).trim());
      return List.of();
    }
    return hive.lines(sql);
  }
}
