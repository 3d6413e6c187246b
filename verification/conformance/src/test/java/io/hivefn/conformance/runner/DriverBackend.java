package io.hivefn.conformance.runner;

import io.hivefn.testkit.HiveSite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Hive 4.1 or 4.2's compiler and executor, without a HiveServer2 around them. */
final class DriverBackend implements Runner.Backend {
  private final HiveConf conf;

  DriverBackend(Path folder, Map<String, String> settings) throws IOException {
    HiveSite.write(folder, settings); // The folder is on the class path.
    conf = new HiveConf();
    SessionState session = new SessionState(conf);
    session.out = session.err = session.info = new SessionStream(System.err, true, "UTF-8");
    SessionState.start(session);
    // So that Tez's application master does not outlive this JVM.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> close(session)));
  }

  private static void close(SessionState session) {
    try {
      SessionState.setCurrentSessionState(session);
      session.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  @SuppressWarnings("try") // Hive declares that close throws Exception.
  public List<String> run(String sql) throws Exception {
    conf.set("hive.query.id", QueryPlan.makeQueryId());
    IOContextMap.clear(); // Or a reader that once failed would empty every later result.
    String[] words = sql.split("\\s+", -1);
    List<String> rows = new ArrayList<>();
    try (CommandProcessor processor = CommandProcessorFactory.get(words, conf)) {
      if (processor instanceof IDriver driver) {
        driver.run(sql);
        for (List<String> batch = new ArrayList<>(); driver.getResults(batch); batch.clear()) {
          rows.addAll(batch);
        }
      } else {
        processor.run(sql.substring(words[0].length()).trim());
      }
    }
    return rows;
  }
}
