package io.hivefn.functions.server;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads a table of rules over JDBC. */
final class RuleQuery {
  private static final int MAX_RULES = 1_000_000;

  private final ConnectionFile settings;
  private final String url;
  private final String query;
  private final int timeoutSeconds;

  RuleQuery(ConnectionFile settings) throws IOException {
    this.settings = settings;
    url = settings.required("url");
    query = settings.required("query");
    timeoutSeconds = settings.timeoutSeconds();
  }

  /** On a thread of its own, since JDBC has no portable time limit on connecting. */
  Map<String, @Nullable String> run() throws IOException {
    FutureTask<Map<String, @Nullable String>> task = new FutureTask<>(this::connectAndRead);
    Thread thread = new Thread(task, "jdbc_lookup");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(timeoutSeconds, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw settings.failure("reading the rules", requireNonNull(e.getCause()));
    } catch (TimeoutException e) {
      throw new IOException(
          "the database did not answer within " + timeoutSeconds + " s; see timeout_seconds", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while reading the rules", e);
    } finally {
      task.cancel(true);
    }
  }

  private Map<String, @Nullable String> connectAndRead()
      throws SQLException, ReflectiveOperationException {
    Properties login = new Properties();
    for (String key : Arrays.asList("user", "password")) {
      settings.optional(key).ifPresent(value -> login.setProperty(key, value));
    }
    try (Connection connection = driver().connect(url, login);
        Statement statement = connection.createStatement()) {
      limitSocketWaits(connection);
      // So that the server gives up too, a moment after the caller has.
      statement.setQueryTimeout(timeoutSeconds + 1);
      statement.setMaxRows(MAX_RULES + 1);
      try (ResultSet rows = statement.executeQuery(query)) {
        return rulesIn(rows);
      }
    }
  }

  /**
   * An interrupt does not end a socket read, so a frozen server would keep this thread for ever.
   */
  private void limitSocketWaits(Connection connection) {
    try {
      connection.setNetworkTimeout(Runnable::run, (timeoutSeconds + 2) * 1000);
    } catch (SQLException | UnsupportedOperationException | AbstractMethodError e) {
      // Drivers decline in all these ways. The caller's own limit still holds.
      Logger.getLogger(RuleQuery.class.getName())
          .warning(settings.failure("setting the JDBC driver's network timeout", e).getMessage());
    }
  }

  /** DriverManager does not see a driver that came from ADD JAR. */
  private Driver driver() throws SQLException, ReflectiveOperationException {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    Optional<String> named = settings.optional("driver");
    Iterable<Driver> drivers =
        named.isPresent()
            ? Collections.singletonList(
                Class.forName(named.get(), false, loader)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance())
            : ServiceLoader.load(Driver.class, loader);
    for (Driver driver : drivers) {
      if (driver.acceptsURL(url)) {
        return driver;
      }
    }
    throw new SQLException("no JDBC driver accepts the url; add its jar with ADD JAR");
  }

  private static Map<String, @Nullable String> rulesIn(ResultSet rows) throws SQLException {
    int columns = rows.getMetaData().getColumnCount();
    if (columns != 2) {
      throw new SQLException(
          "the query must select a key and a value, but gives " + columns + " column(s)");
    }
    Map<String, @Nullable String> rules = new HashMap<>();
    for (int count = 1; rows.next(); count++) {
      if (count > MAX_RULES) {
        throw new SQLException(
            "the query gives more than 1,000,000 rows; load them into a table and join");
      }
      String key = rows.getString(1);
      String value = rows.getString(2);
      if (key != null && rules.containsKey(key) && !Objects.equals(rules.get(key), value)) {
        throw new SQLException("the key '" + key + "' has two values");
      }
      rules.put(key, value);
    }
    return rules;
  }
}
