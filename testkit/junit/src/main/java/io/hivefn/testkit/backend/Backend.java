package io.hivefn.testkit.backend;

import io.hivefn.testkit.Engine;
import java.nio.file.Path;
import java.util.Map;

/** One kind of engine's way to run a statement. */
public interface Backend {
  /**
   * Starts an engine in this JVM. Engines keep static state, so a JVM can start only one.
   *
   * @param folder for the warehouse and scratch files. Hive must find its settings there
   * @param log where the caller has the engine log
   */
  static Backend start(Engine engine, Path folder, Path log, Map<String, String> settings)
      throws Exception {
    if (engine.isSpark()) {
      return new SparkBackend(Settings.ofSpark(folder, settings));
    }
    Settings.writeHiveSite(engine, folder, settings);
    // The HiveServer2 of later versions is not on Maven Central.
    return engine.isHiveFrom(Engine.HIVE_4_1) ? new DriverBackend() : new ServerBackend(log);
  }

  void run(Statement statement, Results results) throws Exception;

  /** Ends the session and opens another, as a client that connects again would. */
  void reconnect(String user) throws Exception;

  void close() throws Exception;
}
