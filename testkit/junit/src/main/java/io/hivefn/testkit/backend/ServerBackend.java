package io.hivefn.testkit.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.cli.ColumnDescriptor;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.ICLIService;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.RowSet;
import org.apache.hive.service.cli.SessionHandle;
import org.apache.hive.service.cli.thrift.EmbeddedThriftBinaryCLIService;

/** A real HiveServer2 of Hive 1.1 to 4.0, which opens no port. */
final class ServerBackend implements Backend {
  private static final Pattern FAILED_JOB =
      Pattern.compile("return code \\d+ from \\S+\\.mr\\.Map[rR]ed\\w*Task$");

  private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
  private final Path log;
  private final ICLIService service;
  private SessionHandle session;

  ServerBackend(Path log) throws HiveSQLException {
    this.log = log;
    EmbeddedThriftBinaryCLIService server = new EmbeddedThriftBinaryCLIService();
    server.init(new HiveConf());
    service = server.getService();
    session = service.openSession("", "", Collections.emptyMap());
  }

  @Override
  public void run(Statement statement, Results results) throws Exception {
    RowCapture capture = new RowCapture(statement);
    ReaderFailures.forget();
    OperationHandle operation = execute(statement.sql, capture);
    try {
      ReaderFailures.requireNone();
      if (operation.hasResultSet()) {
        List<String> names =
            service.getResultSetMetadata(operation).getColumnDescriptors().stream()
                .map(ColumnDescriptor::getName)
                .collect(toList());
        boolean isCaptured = capture.attach(names, results);
        if (statement.mode != Statement.Mode.PLAN) {
          fetch(operation, isCaptured ? row -> {} : results);
        }
      }
    } finally {
      service.closeOperation(operation);
    }
  }

  private OperationHandle execute(String sql, RowCapture capture)
      throws HiveSQLException, IOException {
    long logged = Files.size(log);
    try {
      return service.executeStatement(session, sql, capture.settings());
    } catch (HiveSQLException e) {
      if (!FAILED_JOB.matcher(String.valueOf(e.getMessage())).find()) {
        throw e;
      }
      // MapReduce tells a task's error only to its log.
      HiveSQLException told = new HiveSQLException(e.getMessage() + "\n" + loggedFrom(logged));
      told.addSuppressed(e);
      throw told;
    }
  }

  private String loggedFrom(long offset) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
      long start = Math.min(Math.max(offset, file.length() - 1_000_000), file.length());
      byte[] text = new byte[(int) (file.length() - start)];
      file.seek(start);
      file.readFully(text);
      return new String(text, UTF_8);
    }
  }

  private void fetch(OperationHandle operation, Results results) throws HiveSQLException {
    for (RowSet rows = service.fetchResults(operation);
        rows.numRows() > 0;
        rows = service.fetchResults(operation)) {
      for (Object[] row : rows) {
        results.row(new ArrayList<>(Arrays.asList(row)));
      }
    }
  }

  @Override
  public void reconnect(String user) throws HiveSQLException {
    close();
    Thread.currentThread().setContextClassLoader(loader);
    session = service.openSession(user, "", Collections.emptyMap());
  }

  @Override
  public void close() throws HiveSQLException {
    service.closeSession(session);
  }
}
