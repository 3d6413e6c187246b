package io.hivefn.testkit.session;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.backend.Backend;
import io.hivefn.testkit.backend.Failures;
import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Results;
import java.net.URL;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;

/** Hive 4.0 inside this JVM. */
final class EmbeddedChannel implements Channel {
  private final HiveLog log;
  private final Backend backend;

  EmbeddedChannel(Path folder, Path logFile, Map<String, String> settings) {
    Requirements.check();
    try {
      log = new HiveLog(logFile);
      URL site = folder.resolve("hive-site.xml").toUri().toURL();
      System.setProperty("derby.stream.error.file", folder.resolve("derby.log").toString());
      backend =
          log.capturingConsole(
              () -> {
                HiveConf.setHiveSiteLocation(site);
                MetastoreConf.setHiveSiteLocation(site);
                return Backend.start(Engine.HIVE_4_0, folder, logFile, settings);
              });
    } catch (Exception e) {
      throw EngineException.of(
          Engine.HIVE_4_0, "did not start: " + Failures.reasonOf(e), logFile, e);
    }
  }

  @Override
  public void send(Request request, Results results) {
    try {
      log.capturingConsole(
          () -> {
            request.run(backend, results);
            return results;
          });
    } catch (Exception e) {
      throw new StatementException(request.toString(), Failures.reasonOf(e), e);
    }
  }

  @Override
  public void close() {
    send((running, results) -> running.close(), row -> {});
  }
}
