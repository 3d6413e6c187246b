package io.hivefn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hive.service.cli.ColumnDescriptor;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.ICLIService;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.RowSet;
import org.apache.hive.service.cli.SessionHandle;
import org.apache.hive.service.cli.thrift.EmbeddedThriftBinaryCLIService;
import org.jspecify.annotations.Nullable;

/**
 * A real HiveServer2 inside this JVM, with Tez in local mode and a metastore in memory. It opens no
 * port. Hive keeps static state, so a JVM can start only one.
 */
public final class EmbeddedHive implements AutoCloseable {
  /** Receives a statement's result while it is fetched. */
  public interface Listener {
    /** Called once before the rows, if the statement has a result. */
    default void columns(List<String> names) {}

    /** One row, each value as Hive prints it. */
    void row(List<String> printed);
  }

  private final ICLIService service;
  private final HiveLog log;
  private SessionHandle session;

  private EmbeddedHive(ICLIService service, HiveLog log) throws HiveSQLException {
    this.service = service;
    this.log = log;
    this.session = service.openSession("", "", Collections.emptyMap());
  }

  /**
   * Starts Hive, which takes some seconds.
   *
   * @param folder an empty folder for the warehouse and scratch files; the caller deletes it
   * @param logFile where Hive's log and console messages go
   * @param settings Hive settings on top of those for embedded use
   */
  public static EmbeddedHive start(Path folder, Path logFile, Map<String, String> settings) {
    Requirements.check();
    try {
      HiveLog log = new HiveLog(logFile);
      URL site = HiveSite.write(folder, settings).toUri().toURL();
      System.setProperty("derby.stream.error.file", folder.resolve("derby.log").toString());
      return log.capturingConsole(
          () -> {
            HiveConf.setHiveSiteLocation(site);
            MetastoreConf.setHiveSiteLocation(site);
            EmbeddedThriftBinaryCLIService server = new EmbeddedThriftBinaryCLIService();
            server.init(new HiveConf());
            return new EmbeddedHive(server.getService(), log);
          });
    } catch (IOException | HiveSQLException e) {
      throw new IllegalStateException("Hive did not start; see " + logFile, e);
    }
  }

  /** Runs one statement and streams its result. A failure is a {@link StatementException}. */
  public void execute(String sql, Listener listener) {
    run(sql, Collections.emptyMap(), listener);
  }

  /** Runs one statement and gives its rows as Hive prints them, with tabs between the columns. */
  public List<String> lines(String sql) {
    return linesWith(Collections.emptyMap(), sql);
  }

  /** The same under some settings, which hold for this statement alone. */
  List<String> linesWith(Map<String, String> settings, String sql) {
    List<String> lines = new ArrayList<>();
    run(sql, settings, row -> lines.add(String.join("\t", row)));
    return lines;
  }

  /** Runs one statement and gives its rows as Java values. */
  public List<List<@Nullable Object>> query(String sql) {
    return queryWith(Collections.emptyMap(), sql);
  }

  /** The same under some settings, which hold for this statement alone. */
  List<List<@Nullable Object>> queryWith(Map<String, String> settings, String sql) {
    List<List<@Nullable Object>> printed = new ArrayList<>();
    Map<String, String> capture = new HashMap<>(settings);
    capture.put("hive.semantic.analyzer.hook", RowCapture.Installer.class.getName());
    List<List<@Nullable Object>> captured =
        RowCapture.during(() -> run(sql, capture, row -> printed.add(new ArrayList<>(row))));
    // Commands such as SET print text without going through a formatter.
    return captured.isEmpty() ? printed : captured;
  }

  private synchronized void run(String sql, Map<String, String> overlay, Listener listener) {
    try {
      log.capturingConsole(
          () -> {
            ReaderFailures.forget();
            OperationHandle operation = service.executeStatement(session, sql, overlay);
            try {
              ReaderFailures.requireNone();
              if (operation.hasResultSet()) {
                fetch(operation, listener);
              }
            } finally {
              service.closeOperation(operation);
            }
            return operation;
          });
    } catch (HiveSQLException e) {
      throw new StatementException(sql, e);
    }
  }

  private void fetch(OperationHandle operation, Listener listener) throws HiveSQLException {
    listener.columns(
        service.getResultSetMetadata(operation).getColumnDescriptors().stream()
            .map(ColumnDescriptor::getName)
            .collect(toList()));
    for (RowSet rows = service.fetchResults(operation);
        rows.numRows() > 0;
        rows = service.fetchResults(operation)) {
      for (Object[] row : rows) {
        listener.row(Arrays.stream(row).map(EmbeddedHive::print).collect(toList()));
      }
    }
  }

  private static String print(@Nullable Object value) {
    if (value instanceof byte[]) {
      return new String((byte[]) value, UTF_8);
    }
    return value == null ? "NULL" : value.toString();
  }

  /** Ends the session and opens another, as a client that connects again would. */
  public synchronized void reconnect(String user) {
    close();
    try {
      session = log.capturingConsole(() -> service.openSession(user, "", Collections.emptyMap()));
    } catch (HiveSQLException e) {
      throw new IllegalStateException("Cannot open a session", e);
    }
  }

  @Override
  public void close() {
    try {
      log.capturingConsole(
          () -> {
            service.closeSession(session);
            return session;
          });
    } catch (HiveSQLException e) {
      throw new IllegalStateException("Cannot close the session", e);
    }
  }
}
