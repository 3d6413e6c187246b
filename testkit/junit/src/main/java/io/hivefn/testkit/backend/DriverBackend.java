package io.hivefn.testkit.backend;

import static java.util.stream.Collectors.toList;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Hive 4.1 or 4.2's compiler and executor, without a HiveServer2 around them. */
final class DriverBackend implements Backend {
  private SessionState session = open();

  DriverBackend() throws IOException {}

  private static SessionState open() throws IOException {
    SessionState session = new SessionState(new HiveConf());
    session.out = session.err = session.info = new SessionStream(System.err, true, "UTF-8");
    return SessionState.start(session);
  }

  @Override
  @SuppressWarnings("try") // Hive declares that close throws Exception.
  public void run(Statement statement, Results results) throws Exception {
    RowCapture capture = new RowCapture(statement);
    HiveConf conf = new HiveConf(session.getConf());
    conf.set("hive.query.id", QueryPlan.makeQueryId());
    capture.settings().forEach(conf::set);
    ReaderFailures.forget();
    String sql = statement.sql.trim();
    String[] words = sql.split("\\s+", -1);
    try (CommandProcessor processor = CommandProcessorFactory.get(words, conf)) {
      if (processor instanceof IDriver) {
        IDriver driver = (IDriver) processor;
        driver.compileAndRespond(sql);
        boolean hasResult = driver.hasResultSet();
        driver.run();
        ReaderFailures.requireNone();
        if (hasResult) {
          fetch(driver, capture, statement.mode, results);
        }
      } else {
        command(processor, sql.substring(words[0].length()).trim(), capture, results);
      }
    }
  }

  private static void fetch(
      IDriver driver, RowCapture capture, Statement.Mode mode, Results results) throws Exception {
    List<String> names =
        driver.getSchema().getFieldSchemas().stream().map(FieldSchema::getName).collect(toList());
    boolean isCaptured = capture.attach(names, results);
    for (List<String> lines = new ArrayList<>();
        mode != Statement.Mode.PLAN && driver.getResults(lines);
        lines.clear()) {
      if (!isCaptured) {
        lines.forEach(line -> results.row(Collections.singletonList(line)));
      }
    }
  }

  /** One such as SET, which prints its result. */
  private void command(
      CommandProcessor processor, String arguments, RowCapture capture, Results results)
      throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    session.out = new SessionStream(printed, true, "UTF-8");
    try {
      processor.run(arguments);
    } finally {
      session.out = session.err;
    }
    if (printed.size() > 0) {
      capture.attach(Collections.singletonList("result"), results);
      for (String line : printed.toString("UTF-8").split("\\R", 0)) {
        results.row(Collections.singletonList(line));
      }
    }
  }

  @Override
  public void reconnect(String user) throws IOException {
    close();
    session = open();
  }

  @Override
  public void close() throws IOException {
    SessionState.setCurrentSessionState(session);
    session.close();
  }
}
